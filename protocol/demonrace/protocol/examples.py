"""The reference's examples, from a race between Ada and Bo on the seed `picnic`."""

from msgspec.structs import asdict, replace

from demonrace import protocol as p

from .fields import KNOWN_GAMES

_ADA, _BO = "d657e2e3c62e63a411c9", "7b1f04c9a2e85d3360fe"
_TOKEN = "03dcc335647a172739314679b31d56c202372a3d507a7fc4"
_CODE = "K7M4QX"
_CLUB = "friday-club"
_RECORD = "5f0c8e1ab7d2493c86e4f9a01d3b72ce"
_GAME, _SEED = "demon-fan", "picnic"
_START = 1_798_200_000_000
_END = _START + 9500

_TOPS = "5D 6D AD AH 5C 9C JS 3C AC 2S KD QD 8H KH QC 7C 3H KS"
_PILES = {f"t{n}": ["??"] * (2 if n <= 16 else 1) + [top] for n, top in enumerate(_TOPS.split(), 1)}
_PILES |= {f"f{n}": [] for n in range(1, 5)}
_LEGAL = "t10-t17 t12-t18 t13-t6 t15-t11 t15-t14 t16-t13 t2-t16 t3-f t3-t10 t4-f t4-t10 t5-t2 t7-t12 t9-f"
_CHANGED = {"t3": ["??", "9D"], "f2": ["AD"]}
_BOARD = p.Board(
    race=1,
    player=_ADA,
    seq=0,
    piles=_PILES,
    legal=_LEGAL.split(),
    score=0,
    redeals=6,
    base="A",
    status="racing",
    stuck=False,
    can_undo=False,
)
_MOVED = p.Moved(
    race=1,
    player=_ADA,
    seq=1,
    move="t3-f",
    piles=_CHANGED,
    legal=[move for move in _LEGAL.split() if not move.startswith("t3-")],
    score=1,
    redeals=6,
    status="racing",
    stuck=False,
    can_undo=False,
)

_PLAYERS = [
    p.Player(
        player=player,
        name=name,
        kind="human",
        online=True,
        ready=False,
        status="racing",
        score=0,
        moves=0,
        wins=0,
        handicap_s=0,
    )
    for player, name in [(_ADA, "Ada"), (_BO, "Bo")]
]
_STANDINGS = [
    p.Standing(player=_ADA, name="Ada", status="resigned", score=1, moves=1, time_ms=1840, place=1),
    p.Standing(player=_BO, name="Bo", status="resigned", score=0, moves=0, place=2),
]
_RUNS = [
    p.Run(
        player=entry.player,
        name=entry.name,
        kind="human",
        status=entry.status,
        score=entry.score,
        moves=entry.moves,
        time_ms=entry.time_ms,
        place=entry.place,
        banked=banked,
        redeals=[],
    )
    for entry, banked in zip(_STANDINGS, [[(0, 0), (1840, 1)], [(0, 0)]], strict=True)
]
_OUTCOME = p.Outcome(end_reason="finished", counts=True, winner=_ADA, podium=[_ADA], no_records="chosen_seed")
_WON = p.PastRace(
    id="c41d7a90e3b6485f92a07d1e6b5f38a4",
    game=_GAME,
    ended_at=_START - 600_000,
    status="won",
    score=52,
    time_ms=184_250,
    place=1,
    racers=4,
    counted=True,
    outcome=p.Outcome(end_reason="finished", counts=True, winner=_ADA, podium=[_ADA]),
)
_TOTALS = p.Totals(races=3, cleared=1, contested=2, wins=1, best_ms=184_250, typical_ms=184_250)
_MONTH = p.MonthFigures(month="2026-12", times=[(_WON.ended_at, 184_250)], **asdict(_TOTALS))
_RANKING = p.Ranking(
    wins=[p.MostWins(player=_ADA, name="Ada", wins=1, id=_WON.id)],
    times=[p.BestTime(player=_ADA, name="Ada", time_ms=184_250, id=_WON.id)],
)
_SEASON = p.Season(
    number=1,
    title="Autumn",
    races=1,
    players=2,
    table=[
        p.SeasonRow(
            player=_ADA, name="Ada", place=1, races=1, wins=1, points=1, rating=1079, provisional=True
        ),
        p.SeasonRow(player=_BO, name="Bo", place=2, races=1, wins=0, points=0, rating=921, provisional=True),
    ],
)
_LISTED = p.ListedRace(
    id=_RECORD,
    number=1,
    game=_GAME,
    ended_at=_END,
    counts=True,
    winner=_ADA,
    struck=False,
    standings=[p.ListedStanding(**asdict(row), kind="human") for row in _STANDINGS],
)
_OPEN_ROW = p.OpenStanding(
    player=_ADA, name="Ada", place=1, status="resigned", score=1, moves=1, time_ms=1840, reached_ms=1840
)
_OPEN = p.OpenRace(
    id="9d41c07be2a6f358",
    game=_GAME,
    title="Play by Sunday",
    opened_by="Ada",
    undo="safe",
    time_limit_s=1800,
    countdown_s=3,
    commitment="6c1f0e5d8a7b49c2b3e4f5a60718293a4b5c6d7e8f90a1b2c3d4e5f607182930",
    closes_at=_START + 43_200_000,
    closed=False,
    entrants=2,
    running=1,
    finished=1,
    standings=[_OPEN_ROW],
    spread=[],
    you=p.OpenEntry(opened=True, may_enter=False, run="over", standing=_OPEN_ROW),
)
_TODAY = replace(
    _OPEN, id=f"daily-{_GAME}-2026-12-25", title=None, day="2026-12-25", opened_by=None, you=None
)

EXAMPLES: list[p.AnyRequest | p.Message] = [
    p.Hello(name="Ada"),
    p.Create(settings=p.SettingsChange(game=_GAME, seed=_SEED)),
    p.Join(code=_CODE),
    p.Ready(ready=True),
    p.Start(),
    p.Move(seq=1, move="t3-f", race=1, ref=7),
    p.Bank(seq=1, race=1),
    p.Resign(),
    p.Sync(),
    p.Configure(settings=p.SettingsChange(undo="free", pacers=("steady",), seed=None)),
    p.Assign(player=_BO, team="Blue", handicap_s=10),
    p.DrawTeams(teams=2),
    p.Kick(player=_BO),
    p.Readmit(player=_BO),
    p.Mute(player=_BO),
    p.GetPeople(),
    p.Rename(name="Ada L"),
    p.Promote(player=_BO),
    p.End(),
    p.Follow(player=_BO),
    p.Unfollow(),
    p.Say(text="Good luck!"),
    p.GetChatHistory(),
    p.Leave(),
    p.GetPreview(code=_CODE),
    p.Vacate(code=_CODE),
    p.GetRecap(id=_RECORD),
    p.GetReplay(id=_RECORD, player=_ADA),
    p.GetReview(id=_RECORD),
    p.GetPractice(id=_RECORD, moves=[]),
    p.GetHint(id=_RECORD, seq=1, moves=["t4-f"]),
    p.GetDirectory(),
    p.GetLeaderboard(game=_GAME),
    p.GetHistory(),
    p.GetFigures(),
    p.GetClub(name=_CLUB),
    p.GetPastRaces(club=_CLUB, before=21),
    p.EditClub(title="Friday club", public=True),
    p.Appoint(player=_BO),
    p.GetMembers(),
    p.NewSeason(title="Winter"),
    p.Strike(id=_RECORD),
    p.Merge(player=_BO, into=_ADA),
    p.ExportClub(after=120),
    p.CreateOpenRace(closes_in_s=43_200, title="Play by Sunday"),
    p.Enter(id=_OPEN.id),
    p.CloseRace(id=_OPEN.id),
    p.GetOpenStandings(id=_OPEN.id, offset=50),
    p.GetOpenRaces(),
    p.GetDaily(game=_GAME, earlier=7),
    p.Ping(client_time=_START - 20),
    p.Welcome(
        re="hello",
        player=_ADA,
        name="Ada",
        token=_TOKEN,
        protocol=p.VERSION,
        server_time=_START - 60_000,
        games=list(KNOWN_GAMES),
        limits=p.Limits(),
        needs_key=False,
        may_found=True,
        club_needs_key=False,
        has_daily=True,
    ),
    p.Room(
        re="start",
        code=_CODE,
        version=3,
        phase="countdown",
        race=1,
        host=_ADA,
        settings=p.Settings(),
        seed_chosen=True,
        profile="demon-fan/1",
        winning_score=52,
        commitment="de5c56a4a9db368153cf6b8eb52061fa8d5184b1e8470a34d80ceab1adde5543",
        starts_at=_START,
        ends_at=_START + 1_800_000,
        players=_PLAYERS,
        spectators=0,
        has_password=False,
        waits_for=[],
        muted=[],
    ),
    _BOARD,
    replace(_MOVED, re="move", ref=7),
    p.BankedRun(re="bank", race=1, moves=[_MOVED]),
    p.Progress(race=1, players=[p.Score(player=_ADA, score=1, moves=1)]),
    p.Finished(race=1, player=_ADA, status="resigned", score=1, moves=1, time_ms=1840),
    p.Results(race=1, id=_RECORD, seed=_SEED, standings=_STANDINGS, ghosts=[], outcome=_OUTCOME),
    p.Chat(player=_ADA, name="Ada", text="Good luck!", at=_START - 5000),
    p.ChatHistory(
        re="chat_history", lines=[p.ChatLine(player=_ADA, name="Ada", text="Good luck!", at=_START - 5000)]
    ),
    p.People(re="people", spectators=[], removed=[p.Person(player=_BO, name="Bo")]),
    p.Preview(
        re="preview",
        code=_CODE,
        game=_GAME,
        phase="racing",
        online=1,
        locked=False,
        has_password=False,
        member=True,
        racing=True,
    ),
    p.Notice(text="The server restarts at noon. Races will carry on.", at=_START),
    p.Recap(
        re="recap",
        id=_RECORD,
        game=_GAME,
        seed=_SEED,
        starts_at=_START,
        ended_at=_END,
        runs=_RUNS,
        outcome=_OUTCOME,
    ),
    p.Replay(
        re="replay",
        id=_RECORD,
        player=_ADA,
        base="A",
        piles=_PILES,
        score=0,
        redeals=6,
        steps=[p.Step(time_ms=1840, move="t3-f", piles=_CHANGED, score=1, redeals=6)],
    ),
    p.Review(
        re="review",
        id=_RECORD,
        player=_ADA,
        percent=100,
        findings=p.Findings(
            splits=[p.RunSplits(player=_ADA, name="Ada", splits=[p.Split(score=7)])],
            pauses=[
                p.Moment(
                    seq=0,
                    time_ms=0,
                    spent_ms=1840,
                    score=0,
                    piles=_PILES,
                    played="t3-f",
                    move="t3-f",
                    wins=True,
                )
            ],
        ),
    ),
    p.Practice(re="practice", id=_RECORD, game=_GAME, board=replace(_BOARD, race=0)),
    p.Hint(re="hint", move="t9-f", line=[]),
    p.Directory(
        re="directory",
        rooms=[
            p.Listing(code="LUNCH", title="Lunch", game=_GAME, phase="lobby", online=3, has_password=False)
        ],
    ),
    p.Leaderboard(re="leaderboard", game=_GAME, week="2026-W52", this_week=_RANKING, all_time=_RANKING),
    p.History(re="history", races=[_WON], bests=[_WON], player=_ADA),
    p.Figures(re="figures", games=[p.GameFigures(game=_GAME, months=[_MONTH], **asdict(_TOTALS))]),
    p.Club(
        re="club",
        name=_CLUB,
        title="Friday club",
        game=_GAME,
        online=0,
        has_password=False,
        public=True,
        auto_start=False,
        organiser=True,
        seasons=[p.SeasonTitle(number=1, title="Autumn")],
        season=_SEASON,
        updating=False,
    ),
    p.PastRaces(re="past_races", races=[_LISTED], more=False),
    p.Members(
        re="members",
        members=[p.ClubMember(player=_ADA, name="Ada", organiser=True, online=True, seen_at=_START)],
        total=1,
    ),
    p.ClubExport(re="export_club", csv=""),
    replace(_OPEN, re="open_standings"),
    p.OpenRaces(re="open_races", races=[_OPEN]),
    p.Daily(re="daily", today=_TODAY, streak=4, earlier=[]),
    p.Left(re="leave"),
    p.Pong(re="ping", client_time=_START - 20, server_time=_START),
    replace(p.Reason.BAD_SEQ.error(expected=2), re="move"),
]
