"""What each change does to the snapshot in memory. Nothing here touches the disk."""

from dataclasses import replace

from kakerlak.storage.rows import MatchRow, Snapshot, State

LONGEST_LOG = 10_000
"""A match that outgrows this is stored as abandoned, with the start of its log."""

UNSAVED_MATCHES = 10
"""While nothing can be written, the latest matches wait in memory and older ones are dropped."""


def playing(held: Snapshot) -> MatchRow | None:
    return held.matches[-1] if held.matches and held.matches[-1].state == "playing" else None


def with_match(held: Snapshot, match: MatchRow) -> Snapshot:
    match = replace(match, id=held.last_id + 1)
    matches = (*ended(held, "abandoned").matches, match)
    if len(matches) > UNSAVED_MATCHES:
        # The oldest stays, as the file may hold its beginning and still call it playing.
        matches = matches[:1] + matches[2:]
    return replace(held, matches=matches, last_id=match.id)


def with_entry(held: Snapshot, entry: str) -> Snapshot:
    match = playing(held)
    if match is None:
        return held
    if len(match.log) >= LONGEST_LOG:
        return ended(held, "abandoned")
    return _with_newest(held, replace(match, log=(*match.log, entry)))


def with_players(held: Snapshot, players: str) -> Snapshot:
    match = playing(held)
    return held if match is None else _with_newest(held, replace(match, players=players))


def with_records(held: Snapshot, owner: str, records: str) -> Snapshot:
    return replace(held, records={**held.records, owner: records})


def ended(held: Snapshot, state: State) -> Snapshot:
    match = playing(held)
    return held if match is None else _with_newest(held, replace(match, state=state))


def without_saved(held: Snapshot, saved: Snapshot) -> Snapshot:
    """Lets go of the matches that the file now holds to their end, except the newest."""
    if held.resets != saved.resets:
        return held
    done = {match.id for match in saved.matches if match.state != "playing"} - {held.last_id}
    return replace(held, matches=tuple(match for match in held.matches if match.id not in done))


def merged(held: Snapshot, stored: Snapshot) -> Snapshot:
    """Puts what was played while the save was out of reach after what the save holds.

    Stored records win, as the ones in memory began from nothing.
    """
    if held.resets:
        return held
    whole = replace(
        stored,
        settings={**stored.settings, **held.settings},
        records={**held.records, **stored.records},
    )
    for match in held.matches:
        whole = with_match(whole, match)
    return whole


def _with_newest(held: Snapshot, match: MatchRow) -> Snapshot:
    return replace(held, matches=(*held.matches[:-1], match))
