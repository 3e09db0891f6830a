// A club's table, for the running season or a past one.

import { useState } from "preact/hooks";
import type { Club } from "../protocol.js";
import { clubData, clubLink } from "../ui/address.ts";
import { classes, LinkButton, Panel, Scroller, Select, Table } from "../ui/controls.tsx";
import { Fault } from "../ui/forms.tsx";
import { Retry } from "../ui/message.tsx";
import { CopyButton, inText, textRow } from "../ui/sharing.tsx";
import { t } from "../ui/text.ts";
import { points, races, sentences, wins } from "../ui/words.ts";
import { type Reader, useTable } from "./reader.ts";

/** The server names a season that has no title by its number, in English. */
export function seasonTitle({ number, title }: { number: number; title: string }) {
  return title === `Season ${number}` ? t("season-number", { n: number }) : title;
}

async function wholeTable({ ask, club: name }: Reader, season: number | null) {
  const club = await ask({ type: "club", name, season });
  for (let offset = club.season.next_offset; offset; ) {
    const page = await ask({ type: "club", name, season, offset });
    club.season.table.push(...page.season.table);
    offset = page.season.next_offset;
  }
  return club;
}

export function Season({ reader }: { reader: Reader }) {
  /** Empty follows the running season. */
  const [chosen, setChosen] = useState("");
  const {
    value: club,
    refusal,
    reload,
  } = useTable(reader, () => wholeTable(reader, Number(chosen) || null), [chosen]);
  const options =
    club?.seasons.map((season, index, all): [string, string] => [
      index < all.length - 1 ? String(season.number) : "",
      seasonTitle(season),
    ]) ?? [];
  return (
    <Panel look="season stack" title={t("season")}>
      <p class="tally">{club && (club.updating ? t("updating") : races(club.season.races))}</p>
      {options.length > 1 && (
        <Select
          aria-label={t("season-shown")}
          options={options.reverse()}
          value={chosen}
          choose={setChosen}
        />
      )}
      {club && (
        <div class="stack">
          {options.length < 2 && (
            <b class="season-title">
              <bdi>{seasonTitle(club.season)}</bdi>
            </b>
          )}
          {club.season.table.length ? (
            <Rows club={club} me={reader.me} />
          ) : (
            <p class="faint">{t("season-empty")}</p>
          )}
        </div>
      )}
      <Fault words={refusal} />
      {refusal && <Retry retry={reload} />}
    </Panel>
  );
}

function Rows({ club, me }: { club: Club; me: string }) {
  const { table, number } = club.season;
  const label = t("season-table");
  return (
    <>
      <Scroller look="club-table" label={label}>
        <Table
          label={label}
          columns={[
            t("place"),
            t("player"),
            t("races-title"),
            t("wins-title"),
            t("points-title"),
            t("rating"),
          ]}
        >
          {table.map(({ player, name, place, races, wins, points, rating, provisional }) => (
            <tr key={player} class={classes(player === me && "mine")}>
              <td>
                <span class="medal" data-place={points > 0 ? place : undefined}>
                  {place}
                </span>
              </td>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{races}</td>
              <td>{wins}</td>
              <td>
                <b>{points}</b>
              </td>
              <td class={classes(provisional && "provisional")}>
                {rating}
                {provisional ? (
                  <i role="img" aria-label={t("provisional")}>
                    ?
                  </i>
                ) : (
                  <i />
                )}
              </td>
            </tr>
          ))}
        </Table>
      </Scroller>
      <small>
        {sentences(t("season-points"), table.some((row) => row.provisional) && t("provisional-why"))}
      </small>
      <div class="row">
        <CopyButton label={t("copy-table")} lines={() => tableText(club)} />
        {!club.has_password && (
          <LinkButton
            look="copy-text"
            icon="download"
            href={`${clubData(club.name)}.csv?season=${number}`}
            download
          >
            {t("table-as-csv")}
          </LinkButton>
        )}
      </div>
    </>
  );
}

function tableText({ name, title, season, public: isListed }: Club) {
  // The name of a club that is not listed is its way in, and its title is often the same.
  return [
    `Demonrace${isListed ? `, ${inText(title)}` : ""}: ${inText(seasonTitle(season))}, ${t("after-races", { races: races(season.races) })}`,
    ...season.table.map((row) =>
      textRow(
        row.place,
        row.name,
        points(row.points),
        wins(row.wins),
        races(row.races),
        t("text-rating", { rating: `${row.rating}${row.provisional ? "?" : ""}` }),
      ),
    ),
    isListed && clubLink(name),
  ];
}
