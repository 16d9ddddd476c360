#include "logic/guided/web.h"

static web_set nodes_below(int end) {
    web_set set;
    for (int word = 0; word < WEB_NODES / 64; word++) {
        uint64_t is_cut = word == end / 64;
        set[word] = -(uint64_t)(word < end / 64) | ((is_cut << end % 64) - is_cut);
    }
    return set;
}

static void add_nodes(link_web *web, int digit, cell_set cells) {
    unsigned number = web->size;
    for (int word = 0; word < SET_WORDS; word++) {
        for (uint64_t left = cells[word]; left; left &= left - 1, number++) {
            unsigned cell = word * CELLS_IN_WORD + __builtin_ctzll(left);
            web->nodes[number] = (web_node){cell, digit};
            web->numbers[cell][digit] = number;
            put_in(&web->in_cell[cell], number);
        }
    }
    web->size = (int)number;
}

/* The cells in which a digit has a partner in some unit. */
static cell_set paired_cells(const logic_board *board, int digit) {
    cell_set cells = {0};
    for (unit_set units = units_with_two(board, board->spots[digit]); units;) {
        cells |= cells_of(take_unit(&units));
    }
    return cells;
}

bool nonet_web_load(link_web *web, const logic_board *board, const solution_guide *guide) {
    int size = 0;
    int open_count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        size += member_count(board->candidates[cell]);
        web->open_cells[open_count] = cell;
        open_count += board->candidates[cell] != 0;
    }
    if (size >= WEB_NODES) {
        return false;
    }
    web->board = board;
    web->guide = guide;
    web->size = 0;
    web->open_count = open_count;
    memset(web->in_cell, 0, sizeof web->in_cell);
    memset(web->in_unit, 0, sizeof web->in_unit);
    cell_set bivalue = nonet_board_cells_with(board, 2, 2);
    web_set earlier = {0};
    for (int digit = 0; digit < 9; digit++) {
        cell_set holders = board_holders(board, digit);
        add_nodes(web, digit, holders);
        web->of_digit[digit] = nodes_below(web->size) & ~earlier;
        earlier |= web->of_digit[digit];
        web->paired_in_unit[digit] = paired_cells(board, digit) & holders & ~guide->cells[digit];
        web->paired_in_cell[digit] = bivalue & holders & ~guide->cells[digit];
    }
    web_set truths = {0};
    for (int i = 0; i < open_count; i++) {
        int cell = web->open_cells[i];
        web_set own = web->in_cell[cell];
        web->true_nodes[cell] = web->numbers[cell][guide->digits[cell]];
        truths |= own & web->of_digit[guide->digits[cell]];
        for (int kind = BOX; kind < UNIT_KINDS; kind++) {
            web->in_unit[unit_of(cell, kind)] |= own;
        }
    }
    web->falsehoods = ~truths;
    for (int i = 0; i < open_count; i++) {
        int cell = web->open_cells[i];
        web->seen[cell] = seen_from(web, cell, guide->digits[cell]);
    }
    return true;
}

int nonet_take_earliest(const link_web *web, web_set *set) {
    web_set left = *set;
    int earliest = take_node(&left);
    for (int node; (node = take_node(&left)) != NONE;) {
        earliest = web->nodes[node].cell < web->nodes[earliest].cell ? node : earliest;
    }
    if (earliest != NONE) {
        (*set)[earliest >> 6] ^= (uint64_t)1 << (earliest & 63);
    }
    return earliest;
}

/* The compiler would branch on `?:`, and this cannot be predicted. */
static int owner_if(bool owns, int cell) {
    return NO_OWNER + (cell - NO_OWNER) * owns;
}

static void link_relay(link_web *web, int number) {
    web_relay *relay = &web->relays[number];
    web_node node = web->nodes[relay->node];
    bool in_cell = web->links.cell_rivals;
    relay->owners[CELL_SLOT] = owner_if(is_paired(web, node, CELL_SLOT), node.cell);
    relay->victims[CELL_SLOT] = in_cell ? node.cell : NO_VICTIM;
    for (int kind = BOX; kind < UNIT_KINDS; kind++) {
        int home = web->guide->homes[node.digit][unit_of(node.cell, kind)];
        relay->owners[1 + kind] = owner_if(is_paired(web, node, 1 + kind), home);
        relay->victims[1 + kind] = home;
    }
    web_set seen = seen_from(web, node.cell, node.digit);
    web_set own = web->in_cell[node.cell];
    web->rivals[number] = (in_cell ? seen ^ own : seen & ~own) & web->falsehoods;
}

void nonet_web_start(link_web *web, link_kinds links) {
    int count = 0;
    for (unsigned digits = links.digits; digits;) {
        int digit = take_first(&digits);
        cell_set cells = links.slots >> CELL_SLOT & 1 ? web->paired_in_cell[digit] : (cell_set){0};
        cells |= links.slots >> (1 + BOX) ? web->paired_in_unit[digit] : (cell_set){0};
        while (any_cell(cells)) {
            web->relays[count++].node = web->numbers[take_cell(&cells)][digit];
        }
    }
    web->links = links;
    web->relay_count = count;
    web->hops = 0;
    for (int relay = 0; relay < count; relay++) {
        link_relay(web, relay);
    }
    for (int i = 0; i < web->open_count; i++) {
        int cell = web->open_cells[i];
        web->wrong[cell] = web->seen[cell];
        if (links.cell_rivals) {
            web->wrong[cell] |= web->in_cell[cell];
        }
    }
    web->wrong[NO_OWNER] = (web_set){0};
}

bool nonet_web_hop(link_web *web) {
    int count = web->relay_count;
    web_set *on = web->on + web->hops++ * count;
    const web_set *before = web->hops > 1 ? on - count : NULL;
    for (int i = 0; before && i < count; i++) {
        const uint8_t *victims = web->relays[i].victims;
        web_set starts = before[i];
        for (int slot = 0; slot < SLOTS; slot++) {
            web->wrong[victims[slot]] |= starts;
        }
    }
    web_set gained = {0};
    for (int i = 0; i < count; i++) {
        const uint8_t *owners = web->relays[i].owners;
        on[i] = web->wrong[owners[0]] | web->wrong[owners[1]] | web->wrong[owners[2]] |
                web->wrong[owners[3]];
        gained |= before ? on[i] ^ before[i] : on[i];
    }
    return any_node(gained);
}
