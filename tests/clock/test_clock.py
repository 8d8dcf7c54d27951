from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pbem.clock import (
    PHASES,
    PRESETS,
    Absence,
    Clock,
    ClockError,
    Day,
    absence,
    days_away,
    format_duration,
    parse_duration,
    read_clock,
)

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def berlin(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Berlin")).astimezone(UTC)


def clock(length="48h", **changes):
    return read_clock(length).changed(timezone="Europe/Berlin", **changes)


@pytest.mark.parametrize(
    ("text", "hours"),
    [("48h", 48), ("1d12h", 36), (" 1D 12H ", 36), ("90m", 1.5), ("2 days", 48), ("1.5d", 36)],
)
def test_durations_are_read_as_people_write_them(text, hours):
    assert parse_duration(text) == hours * HOUR


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("48", "duration_without_unit"),
        ("", "bad_duration"),
        ("-2h", "bad_duration"),
        ("2 months", "bad_duration"),
        ("1h 2h", "bad_duration"),
        ("1h30", "bad_duration"),
        ("1,5h", "bad_duration"),
        ("9999d", "duration_too_long"),
    ],
)
def test_a_bad_duration_is_refused_with_its_cause(text, code):
    with pytest.raises(ClockError) as error:
        parse_duration(text)
    assert error.value.code == code


@quick
@given(st.integers(0, 366 * 86400))
def test_a_written_duration_reads_back(seconds):
    assert parse_duration(format_duration(timedelta(seconds=seconds))).total_seconds() == seconds


def test_a_simple_clock_has_no_grace_and_halves_follow_ups():
    simple, saturday_night = Clock.simple(48 * HOUR), berlin("2027-01-02 03:17")
    assert simple.deadline(saturday_night, "power") == saturday_night + 48 * HOUR
    assert simple.deadline(saturday_night, "auction", True) == saturday_night + 24 * HOUR
    assert simple.cut_off(saturday_night) == saturday_night
    assert read_clock("1s").follow_up == timedelta(seconds=1)


def test_the_clock_stands_still_on_weekends_and_holidays():
    working = clock(skip_weekends=True, holidays=[date(2027, 1, 11)])
    assert working.deadline(berlin("2027-01-08 12:00"), "fuel") == berlin("2027-01-13 12:00")


def test_a_deadline_in_the_night_moves_to_the_morning():
    quiet = clock("12h", night=("23:00", "08:00"))
    assert quiet.deadline(berlin("2027-01-05 11:30"), "fuel") == berlin("2027-01-06 08:00")
    assert quiet.deadline(berlin("2027-01-05 10:30"), "fuel") == berlin("2027-01-05 22:30")


def test_the_fixed_hour_holds_across_both_changes_of_summer_time():
    evening = clock(fixed_hour=20)
    spring = evening.deadline(berlin("2027-03-26 15:00"), "build")
    autumn = evening.deadline(berlin("2027-10-29 15:00"), "build")
    assert spring == datetime(2027, 3, 28, 18, tzinfo=UTC)
    assert autumn == datetime(2027, 10, 31, 19, tzinfo=UTC)


def test_a_length_is_real_time_when_the_clocks_change():
    local = datetime(2027, 3, 27, 12, tzinfo=ZoneInfo("Europe/Berlin"))
    assert clock("24h").deadline(local, "fuel") == berlin("2027-03-28 13:00")


def test_an_absence_moves_the_deadline_that_it_covers_and_no_other():
    start = berlin("2027-01-02 12:00")
    away = absence(Day(3, 1), Day(9, 1), "Europe/Berlin", start)
    assert clock().deadline(start, "fuel", absences=[away]) == berlin("2027-01-11 00:00")
    assert clock("6h").deadline(start, "fuel", absences=[away]) == start + 6 * HOUR


def test_an_absence_over_new_year_is_read_in_the_players_zone():
    away = absence(Day(28, 12), Day(3, 1), "America/New_York", berlin("2026-12-20 12:00"))
    assert away == Absence(datetime(2026, 12, 28, 5, tzinfo=UTC), berlin("2027-01-04 06:00"))


def test_an_absence_that_has_begun_counts_from_now():
    now = berlin("2027-01-02 12:00")
    away = absence(Day(28, 12), Day(3, 1), "Europe/Berlin", now)
    assert away == Absence(now, berlin("2027-01-04 00:00"))


@pytest.mark.parametrize(
    ("first", "last", "code"),
    [
        (Day(9, 3), Day(3, 3), "absence_backwards"),
        (Day(3, 1), Day(9, 1), "absence_over"),
        (Day(3, 6, 2026), Day(9, 6), "absence_over"),
        (Day(27, 2), Day(30, 2), "bad_date"),
    ],
)
def test_an_impossible_absence_is_refused(first, last, code):
    with pytest.raises(ClockError) as error:
        absence(first, last, "UTC", berlin("2027-01-15 12:00"))
    assert error.value.code == code


def test_allowances_count_whole_days_and_overlaps_once():
    now = berlin("2027-10-01 12:00")
    fortnight = absence(Day(20, 10), Day(2, 11), "Europe/Berlin", now)
    assert fortnight.length == 14 * DAY + HOUR
    assert days_away([fortnight, fortnight]) == 14 * DAY
    clock().check_absence(fortnight, [fortnight])
    with pytest.raises(ClockError, match="1d is more than the 0s"):
        clock().check_absence(absence(Day(5, 12), Day(5, 12), "UTC", now), [fortnight])
    with pytest.raises(ClockError, match="2d is more than the 1d"):
        clock().check_extension(2 * DAY, used=3 * DAY)


def test_the_bank_is_spent_after_the_grace_and_not_on_days_off():
    banked, due = clock(grace="2h", skip_weekends=True), berlin("2027-01-08 20:00")
    assert banked.bank_spent(due, due + HOUR) == timedelta()
    assert banked.bank_spent(due, berlin("2027-01-11 03:00")) == 5 * HOUR
    assert banked.cut_off(due, 5 * HOUR) == berlin("2027-01-11 03:00")


def test_no_reminder_follows_hard_on_the_question():
    start = berlin("2027-01-05 12:00")
    reminding = clock(reminders=["2h", "23h", "12h"])
    assert reminding.reminder_times(start, start + DAY) == [start + 12 * HOUR, start + 22 * HOUR]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("quick", "use brisk, standard, leisurely"),
        ("0s", "at least 1s"),
        ({"auction": 48}, "has no unit"),
        ({"timezone": "Mars/Olympus"}, "not a time zone"),
        ({"fixed_hour": "03:00"}, "lies in the quiet night"),
    ],
)
def test_a_bad_clock_is_refused_with_its_cause(setting, cause):
    with pytest.raises(ValueError, match=cause):
        read_clock(setting)


moments = st.integers(0, 2 * 365 * 24 * 4).map(
    lambda quarters: datetime(2027, 1, 1, tzinfo=UTC) + quarters * HOUR / 4
)
absences = st.builds(lambda at, days: Absence(at, at + days * DAY), moments, st.integers(1, 90))
clocks = st.builds(
    Clock.changed,
    st.sampled_from(list(PRESETS.values())),
    timezone=st.sampled_from(["Europe/Berlin", "America/Santiago", "Australia/Lord_Howe", "UTC"]),
    fixed_hour=st.sampled_from([None, time(8), time(20, 30)]),
    skip_weekends=st.booleans(),
    holidays=st.lists(moments.map(datetime.date), max_size=20),
)


@quick
@given(clocks, moments, st.sampled_from(PHASES), st.booleans(), st.lists(absences, max_size=4))
def test_a_deadline_gives_the_full_time_and_avoids_all_quiet(rules, start, phase, follow_up, away):
    due = rules.deadline(start, phase, follow_up, away)
    local = due.astimezone(rules.zone)
    assert due - start >= rules.length(phase, follow_up)
    assert time(8) <= local.time() <= time(23)
    assert local.date() not in rules.holidays
    assert not (rules.skip_weekends and local.weekday() >= 5)
    assert follow_up or rules.fixed_hour in (None, local.time())
    assert not any(span.start <= due <= span.end for span in away)
    assert rules.around(due, away, phase, follow_up) == due
    assert rules.deadline(start + HOUR, phase, follow_up, away) >= due


@quick
@given(clocks)
def test_a_clock_survives_json(rules):
    assert Clock.model_validate_json(rules.model_dump_json()) == rules
    assert read_clock(rules.model_dump(mode="json")) == rules
