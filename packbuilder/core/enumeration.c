/* Stage 3: enumerates each stretch, and fits their mines to the total. The twin of logic/solver/enumeration.py. */
#include "forward_pass.h"

/* A stretch in the subset sum. A sum counts the mines beyond each earlier stretch's fewest. */
typedef struct {
    Outcomes outcomes;
    int fewest, most;
    bool *sums; /* those that the stretches before this one can reach */
    int sum_count;
} Term;

bool total_may_matter(const Position *position) {
    int left = position->mine_count - position->flagged, boundary = position->boundary;
    return position->mine_count != WITHHELD && !(boundary < left && left < position->undecided - boundary);
}

static void add_outcome(Position *position, const Outcomes *outcomes, int n) {
    for (int turn = 0; turn < outcomes->group_count; turn++) {
        const Group *group = &outcomes->groups[turn];
        add_verdict(position, group->number, group->cells, verdict_in(outcomes, n, turn));
    }
}

static const void *copy_of(Call *call, const void *data, size_t bytes) {
    return memcpy(borrow(call, bytes), data, bytes);
}

static Term term_of(Call *call, Outcomes outcomes) {
    outcomes.groups = copy_of(call, outcomes.groups, outcomes.group_count * sizeof(Group));
    outcomes.states = copy_of(call, outcomes.states, (size_t)outcomes.count * outcomes.words * sizeof(Word));
    Term term = {.outcomes = outcomes, .fewest = mines_in(&outcomes, 0)};
    for (int n = 0; n < outcomes.count; n++) {
        term.fewest = MIN(term.fewest, mines_in(&outcomes, n));
        term.most = MAX(term.most, mines_in(&outcomes, n));
    }
    return term;
}

/* Fill in the sums of the next term. */
static void step_forward(Call *call, const Term *term, Term *next) {
    next->sum_count = term->sum_count + term->most - term->fewest;
    next->sums = borrow(call, next->sum_count);
    for (int n = 0; n < term->outcomes.count; n++) {
        bool *reached = next->sums + mines_in(&term->outcomes, n) - term->fewest;
        for (int sum = 0; sum < term->sum_count; sum++) reached[sum] |= term->sums[sum];
    }
}

/* Keep the sums that lead to one of the next term's, and add the verdicts of the outcomes that take them there. */
static void step_back(Position *position, Term *term, const Term *next) {
    bool *kept = borrow(position->call, term->sum_count);
    for (int n = 0; n < term->outcomes.count; n++) {
        const bool *wanted = next->sums + mines_in(&term->outcomes, n) - term->fewest;
        bool fits = false;
        for (int sum = 0; sum < term->sum_count; sum++) {
            fits |= term->sums[sum] & wanted[sum];
            kept[sum] |= term->sums[sum] & wanted[sum];
        }
        if (fits) add_outcome(position, &term->outcomes, n);
    }
    term->sums = kept;
}

/* Add the verdicts of the outcomes that can add up to the mines left. Return that on the cells behind the boundary. */
static int fit_total(Position *position, Term *terms, int count) {
    int behind = position->undecided - position->boundary, left = position->mine_count - position->flagged;
    bool nothing_yet = true, any_fits = false;
    terms[0].sums = &nothing_yet;
    terms[0].sum_count = 1;
    for (int i = 0; i < count; i++) {
        step_forward(position->call, &terms[i], &terms[i + 1]);
        left -= terms[i].fewest;
    }
    int verdict = 0;
    for (int sum = 0; sum < terms[count].sum_count; sum++) {
        int mines_behind = left - sum;
        if (mines_behind < 0 || mines_behind > behind) terms[count].sums[sum] = false;
        if (!terms[count].sums[sum]) continue;
        verdict |= (mines_behind > 0 ? MINE : 0) | (mines_behind < behind ? SAFE : 0);
        any_fits = true;
    }
    if (!any_fits) fail(position->call, PyExc_ValueError, "no layout fits the total");
    for (int i = count - 1; i >= 0; i--) step_back(position, &terms[i], &terms[i + 1]);
    return verdict;
}

int find_verdicts(Position *position, bool counting, Budget *budget) {
    if (!position->pass) position->pass = new_pass(position);
    Stretch *stretch = &position->pass->stretch;
    CellList numbers = boundary_numbers(position);
    Term *terms = counting ? borrow(position->call, (numbers.count + 1) * sizeof(Term)) : NULL;
    int count = 0;
    for (int i = 0; i < numbers.count; i++) {
        if (stretch->visited[numbers.cells[i]]) continue;
        find_stretch(stretch, position, numbers.cells[i]);
        /* Python counts the mines of every short stretch, and its budget pays for that. */
        Outcomes outcomes =
            run_pass(position->pass, position, counting || stretch->cells.count <= SHORT_STRETCH, budget);
        if (counting) terms[count++] = term_of(position->call, outcomes);
        for (int n = 0; !counting && n < outcomes.count; n++) add_outcome(position, &outcomes, n);
    }
    for (int i = 0; i < numbers.count; i++) stretch->visited[numbers.cells[i]] = false;
    int behind = counting ? fit_total(position, terms, count) : 0;
    give_back(position->call);
    return behind;
}

bool enumerate_layouts(Position *position, Budget *budget) {
    int before = position->undecided, behind = find_verdicts(position, total_may_matter(position), budget);
    apply_verdicts(position);
    if (behind == MINE || behind == SAFE) decide_all(position, BEHIND, behind);
    return position->undecided < before;
}
