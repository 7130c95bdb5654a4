"""The English that the guard knows on every site, as alternatives for regular expressions."""


def _any_of(words: str) -> str:
    """An underscore joins the words of a phrase."""
    phrases = sorted(words.split(), key=len, reverse=True)
    KNOWN_WORDS.update(word for phrase in phrases for word in phrase.split("_"))
    return rf"\b(?:{'|'.join(phrases).replace('_', ' ')})\b"


# A word in here is never taken for a typo, and a typo of it is put right. Every list adds its own.
KNOWN_WORDS: set[str] = {
    *("about", "ask", "but", "else", "feet", "give", "instead", "let", "off", "only", "out"),
    *("plus", "rather", "so", "tell", "than", "then", "time", "too", "try", "up", "we", "you"),
}

ROBOT = _any_of("robot robots bot bots unit units number vehicle vehicles machines")
EVERYONE = _any_of(
    "all every everyone everybody everything each fleet whole entire the_rest the_others the_lot "
    "the_robots the_bots sitewide site_wide fleetwide across_the_board global globally"
)
ANYONE = _any_of("any anyone anybody someone somebody something whoever whichever")
PRONOUN = _any_of("it its them their they he him his she her both that thatone there here me")
EXCEPT = _any_of(
    "except excepting excluding exclude apart_from aside_from other_than besides bar barring minus "
    "save exception_of without skip skipping leave leaving spare sparing"
)
COURTESY = _any_of(
    "please pls plz kindly thanks thank_you thx cheers mate ok okay hey hi hello uh um oh yeah yes "
    "alright right listen morning afternoon evening well just also now next meanwhile first asap "
    "immediately quickly quick urgent urgently right_away straight_away at_once"
)
PREPOSITION = _any_of("to into onto toward towards from at in on of for over by near with")
FILLER = _any_of("the a an my our your this these those and both area no")

NEGATION = _any_of(
    "not never no nobody none nothing neither nor avoid refrain abstain steer_clear hold_off "
    "forbidden prohibited unnecessary needless under_no forget_about skip_the skip_sending"
)
CONDITION = _any_of(
    "if unless when whenever once until till til after afterwards before while whilst during "
    "provided providing assuming depending as_soon_as as_long_as so_long_as in_case in_the_event "
    "on_condition the_minute the_instant the_second_that pending upon otherwise should_it "
    "on_my_signal on_my_mark wait_for on_arrival on_completion on_its_return on_my_word on_my_go "
    "on_my_command at_my_signal subject_to contingent conditional whereupon any_time anytime "
    "each_time by_the_time following prior_to ahead_of in_time_for"
)
TIME = _any_of(
    "tomorrow tonight later noon midday midnight overnight oclock o_clock pm lunch lunchtime "
    "monday tuesday wednesday thursday friday saturday sunday weekend weekends hourly daily "
    "nightly weekly schedule scheduled eventually shortly soon sometime someday this_afternoon "
    "this_evening in_the_morning end_of start_of beginning_of shift_change next_shift next_week "
    "half_past in_a_bit for_a_bit a_while every_morning every_night every_time next_time "
    "at_the_next first_thing at_break twice repeatedly today_at mondays tuesdays wednesdays "
    "thursdays fridays saturdays sundays weekdays mornings evenings afternoons nights at_night "
    "dawn dusk sunrise sunset breaktime teatime next_month on_nights at_closing at_close "
    "at_handover quarter_past quarter_to in_a_moment in_a_little at_some_point recurring "
    "in_between on_low on_the_hour january february april june july august september october "
    "november december"
)
DURATION = _any_of(
    "second seconds sec secs minute minutes min mins hour hours hr hrs day days week weeks"
)
QUESTION_WORD = _any_of("what why how when where which who whose whether")
EXPLAIN = _any_of(
    "explain list describe compare summarise summarize define outline calculate estimate diagnose "
    "quote name talk_me_through walk_me_through tell_me_about remind_me teach"
)
AUXILIARY = _any_of(
    "is are am was were has had does did will would could can should shall may must might"
)
STATEMENT = _any_of(
    "is are am was were has had been did does will went came got took drove ran left gave fell "
    "broke began became met stood sat froze gone seems looks keeps already yesterday earlier ago "
    "last_night last_week this_morning fyi usually a_lot normally always often sometimes rarely "
    "seldom historically succeeded failed typically complete successful underway en_route "
    "in_progress on_its_way on_their_way would_be should_have could_have would_have thanks_for "
    "good_job nice_job"
)
PARTICIPLE = _any_of("brought sent taken made kept lost found held done frozen driven stuck")
# These make the rest of their sentence something talked about, not something ordered.
HEARSAY = _any_of(
    "said says told asked heard saw watched wrote typed reads claims thought thinking wonder "
    "wondering suppose supposing imagine pretend hypothetically theoretically in_theory what_if "
    "might maybe perhaps considering planning example prepare ready_to instruction curious "
    "personally think_about debating deciding discuss discussing consider plan_to simulate typing "
    "tells wants_to_know ignore_this test_message for_instance valid_command phrase"
)
# A question with one of these asks for knowledge, not for a robot's present state.
KNOWLEDGE = _any_of(
    "why when was were did would should could can will if mean means cause causes causing reason "
    "wrong allowed permitted supposed rated max maximum top limit capacity payload weigh weight "
    "need used difference policy procedure safe how_do how_does how_to how_long how_often how_come"
)
PRESENT = _any_of(
    "doing up_to going_on happening getting_on holding_up looking status now currently things "
    "at_the_moment up_with position location news word update report battery latest situation idle "
    "busy free online ok okay"
)
# A number after one of these is not a robot.
NUMBERED = _any_of(
    "aisle bay dock door gate lane row shelf bin line level floor room slot rack zone order job "
    "task ticket mission batch pallet tote truck trailer channel code error step"
)
COLLECT = _any_of("pick pickup collect collection fetch grab load source origin")
CORRECTS = _any_of(
    "no_wait wait_no no nope scratch_that strike_that belay_that cancel_that forget_it forget_that "
    "never_mind nevermind nvm nah ignore_me disregard_that disregard ignore_that just_kidding "
    "on_second_thought on_second_thoughts i_mean i_meant correction make_that or_rather"
)
MAY_CORRECT = _any_of("sorry actually oops wait hang_on make_it er erm")
UNLOAD = _any_of("drop dropoff unload destination")
JOB = _any_of(
    "job jobs task tasks mission missions assignment assignments errand trip order orders"
)
CARGO = _any_of(
    "pallet pallets tote totes crate crates box boxes carton cartons parcel parcels package "
    "packages carrier carriers parts cases loads"
)
PLACE_NOUN = _any_of("office room desk door gate bay dock station store lane yard table line hall")
