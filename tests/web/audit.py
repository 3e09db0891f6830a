"""The `audit` fixture: axe-core on a page, in both themes."""

from pathlib import Path

import pytest
from playwright.async_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Only colours differ between the themes, so the second pass checks nothing else. A fade would be
# measured half way, so each is run to its end first.
AUDIT = """async () => {
    const root = document.documentElement;
    const first = root.dataset.theme;
    const found = [];
    for (const theme of ["dark", "light"]) {
        root.dataset.theme = theme;
        for (const animation of document.getAnimations()) {
            if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }
        const only = theme === "light" && { runOnly: ["color-contrast", "link-in-text-block"] };
        const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...only });
        for (const { id, impact, nodes } of violations) {
            if (!["serious", "critical"].includes(impact)) continue;
            found.push(...nodes.map((node) => `${theme}, ${id}: ${node.html} ${node.failureSummary}`));
        }
    }
    root.dataset.theme = first;
    return found;
}"""


@pytest.fixture
def audit():
    """`await audit(page, landmark)` waits for the landmark, then runs axe-core. Findings fail the test."""
    findings = []

    async def audit(page, landmark):
        await expect(landmark).to_be_visible()
        if not await page.evaluate("'axe' in window"):
            await page.evaluate(f"() => {{ {AXE.read_text()} }}")
        findings.extend(await page.evaluate(AUDIT))

    yield audit
    assert not findings, "\n".join(findings)
