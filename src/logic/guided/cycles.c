/* Which cycle the scale finds from a start depends on the order of its walk, and it misses some. So
 * the shortest cycles that remove anything are found first, and then walked from each of their
 * nodes, of which the first nearly always succeeds. */
#include "logic/guided/guided.h"
#include "logic/guided/web.h"

enum { MOST_TRIES = 5000 };

typedef struct cycle_hunt {
    const link_web *web;
    chain_choice *choice;
    uint8_t owned[NO_VICTIM + 1][SLOTS]; /* [cell]: the relays that it brings on, or NO_RELAY */
    int tries;
    int fewest, most; /* hops */
    web_set starts;   /* the nodes of the cycles of `most` hops */

    /* A cycle removes the common rivals of a false and a true node of one digit. The false one is
     * the anchor, and the path runs from it. */
    int anchor, digit;
    int last_leg; /* the fewest hops from such a true node to the anchor */
    cell_set targets;
    uint8_t relays[MOST_HOPS + 1], vias[MOST_HOPS + 1];
} cycle_hunt;

typedef struct cycle_path {
    int hops;
    cell_set vias, inside; /* the cells of its true nodes, and of all */
    cell_set seen;         /* by its true nodes of the anchor's digit */
} cycle_path;

static bool leads_to(const link_web *web, int node, int relay, int hops) {
    return hops > 0 && is_in(&starts_within(web, hops < web->hops ? hops : web->hops)[relay], node);
}

static void add_start(cycle_hunt *hunt, int node, int hops) {
    if (hops < hunt->most) {
        hunt->most = hops;
        hunt->starts = (web_set){0};
    }
    put_in(&hunt->starts, node);
}

/* A walk follows shortest paths, so from a start it misses a cycle that has a short cut. It runs
 * the other way round from a true start. */
static void add_starts(cycle_hunt *hunt, int hops) {
    const link_web *web = hunt->web;
    for (int i = 0, last = hops - 1; i < hops; last = i++) {
        int node = web->relays[hunt->relays[i]].node;
        if (!leads_to(web, node, hunt->relays[last], hops - 2)) {
            add_start(hunt, node, hops);
        }
        if (!leads_to(web, web->true_nodes[hunt->vias[i]], hunt->relays[last], hops - 2)) {
            add_start(hunt, web->true_nodes[hunt->vias[last]], hops);
        }
    }
}

/* Tries each way on from a relay that can get back to the anchor in time. */
static void extend(cycle_hunt *hunt, cycle_path path, int relay) {
    const link_web *web = hunt->web;
    hunt->relays[path.hops] = relay;
    path.inside |= just(web->nodes[web->relays[relay].node].cell);
    for (int slot = !web->links.cell_rivals; slot < SLOTS && ++hunt->tries < MOST_TRIES; slot++) {
        const uint8_t *victims = web->relays[relay].victims;
        int via = hunt->vias[path.hops] = victims[slot];
        if (!leads_to(web, web->true_nodes[via], hunt->anchor, hunt->most - path.hops) ||
            has_cell(path.vias, via) || (slot > 1 + BOX && via == victims[1 + BOX])) {
            continue;
        }
        cycle_path next = {path.hops + 1, path.vias | just(via), path.inside | just(via),
                           path.seen};
        if (web->guide->digits[via] == hunt->digit) {
            next.seen |= peers_of(via);
        }
        if (!any_cell(hunt->targets & next.seen & ~next.inside) &&
            next.hops + hunt->last_leg > hunt->most) {
            continue;
        }
        for (int i = 0; i < SLOTS; i++) {
            int other = hunt->owned[via][i];
            if (other == hunt->anchor) {
                if (next.hops >= hunt->fewest && next.hops <= hunt->most &&
                    any_cell(hunt->targets & next.seen & ~next.inside)) {
                    add_starts(hunt, next.hops);
                }
            } else if (other != NO_RELAY &&
                       leads_to(web, web->relays[other].node, hunt->anchor,
                                hunt->most - next.hops) &&
                       !memchr(hunt->relays, other, next.hops)) {
                extend(hunt, next, other);
            }
        }
    }
}

static void find_starts(cycle_hunt *hunt, const uint8_t *anchors, int count) {
    const link_web *web = hunt->web;
    hunt->starts = (web_set){0};
    for (int i = 0; i < count; i++) {
        web_node node = web->nodes[web->relays[anchors[i]].node];
        hunt->anchor = anchors[i];
        hunt->digit = node.digit;
        hunt->targets = board_holders(web->board, node.digit) & peers_of(node.cell) &
                        ~web->guide->cells[node.digit];
        web_set rivals = web->rivals[anchors[i]] & web->of_digit[node.digit];
        hunt->last_leg = 1;
        while (!any_node(starts_within(web, hunt->last_leg)[anchors[i]] & rivals)) {
            hunt->last_leg++;
        }
        extend(hunt, (cycle_path){0}, anchors[i]);
    }
}

/* The node of hop `from` is true, so `via` is false, so `node` is true. */
typedef struct cycle_hop {
    int16_t from, via, node, depth;
} cycle_hop;

/* Returns whether the cycle that `last` closes removes anything. */
static bool offer_cycle(cycle_hunt *hunt, const cycle_hop *hops, cycle_hop last) {
    const link_web *web = hunt->web;
    chain_fact facts[2 * WEB_NODES];
    int count = 0;
    for (cycle_hop hop = last; hop.from != NONE; hop = hops[hop.from]) {
        if (count && hop.via == last.via) {
            return false;
        }
        facts[count++] = (chain_fact){.candidate = web_candidate(web, hop.node), .on = true};
        facts[count++] = (chain_fact){.candidate = web_candidate(web, hop.via)};
    }
    uint16_t removals[CANDIDATES];
    int removal_count = nonet_cycle_removals(web->board, facts, count, removals);
    if (!removal_count) {
        return false;
    }
    chain_choice *choice = hunt->choice;
    if (nonet_prefer_chain(choice, pass_argument(choice->pass, choice->pass->cycle, count,
                                                 web_candidate(web, last.node), 0))) {
        choice->found->removal_count = removal_count;
        memcpy(choice->found->removals, removals, removal_count * sizeof *removals);
    }
    return true;
}

/* The other members of one of a node's constraints. */
static web_set rivals_in(const link_web *web, int number, int slot) {
    web_node node = web->nodes[number];
    web_set in_cell = web->in_cell[node.cell];
    web_set of_digit = web->of_digit[node.digit];
    return slot == CELL_SLOT ? in_cell & ~of_digit
                             : web->in_unit[unit_of(node.cell, slot - 1)] & of_digit & ~in_cell;
}

/* Lists the hops from a true node, in the order of the scale. */
static int list_exits(const cycle_hunt *hunt, int node, web_set vias, cycle_hop *exits) {
    const link_web *web = hunt->web;
    int count = 0;
    for (int slot = !web->links.cell_rivals; slot < SLOTS; slot++) {
        web_set rivals = rivals_in(web, node, slot) & vias;
        vias &= ~rivals;
        for (int via; (via = take_node(&rivals)) != NONE;) {
            for (int own = 0; own < SLOTS; own++) {
                if (!is_paired(web, web->nodes[via], own)) {
                    continue;
                }
                web_set partner = rivals_in(web, via, own);
                exits[count] = (cycle_hop){.via = via, .node = take_node(&partner)};
                count += exits[count].node != node;
            }
        }
    }
    return count;
}

/* Breadth first, so that each node keeps the first of its shortest paths. The nodes that are on are
 * true in the solution if the start is, and the others false, or else the other way round. */
static bool walk_from(cycle_hunt *hunt, int start) {
    const link_web *web = hunt->web;
    bool is_false = is_in(&web->falsehoods, start);
    web_set useful = {0}; /* the nodes that lead to the start, or to a partner of it */
    for (int relay = 0; relay < web->relay_count; relay++) {
        const web_relay *own = &web->relays[relay];
        if (is_false ? own->node == start
                     : memchr(own->owners, web->nodes[start].cell, SLOTS) != NULL) {
            useful |= starts_within(web, web->hops)[relay];
        }
    }
    web_set vias = useful & (is_false ? ~web->falsehoods : web->falsehoods);
    web_set passed = ~useful;
    cycle_hop hops[WEB_NODES];
    hops[0] = (cycle_hop){NONE, NONE, start, 0};
    for (int from = 0, count = 1; from < count && hops[from].depth < hunt->most; from++) {
        cycle_hop exits[MAX_RIVALS * SLOTS];
        int exit_count = list_exits(hunt, hops[from].node, vias, exits);
        for (cycle_hop *hop = exits; hop < exits + exit_count; hop++) {
            hop->from = from;
            hop->depth = hops[from].depth + 1;
            if (hop->node == start && offer_cycle(hunt, hops, *hop)) {
                return true;
            }
            if (hop->node != start && !is_in(&passed, hop->node)) {
                put_in(&passed, hop->node);
                hops[count++] = *hop;
            }
        }
    }
    return false;
}

static int list_anchors(const link_web *web, uint8_t anchors[WEB_NODES]) {
    const web_set *on = starts_within(web, web->hops);
    int count = 0;
    for (int relay = 0; relay < web->relay_count; relay++) {
        int digit = web->nodes[web->relays[relay].node].digit;
        anchors[count] = relay;
        count += any_node(on[relay] & web->rivals[relay] & web->of_digit[digit]);
    }
    return count;
}

bool nonet_offer_cycles(const link_web *web, int longest, chain_choice *choice) {
    uint8_t anchors[WEB_NODES];
    int count = list_anchors(web, anchors);
    if (!count) {
        return true;
    }
    cycle_hunt hunt = {.web = web, .choice = choice};
    memset(hunt.owned, NO_RELAY, sizeof hunt.owned);
    for (int relay = 0; relay < web->relay_count; relay++) {
        const uint8_t *owners = web->relays[relay].owners;
        for (int slot = 0; slot < SLOTS; slot++) {
            bool twice = slot > 1 + BOX && owners[slot] == owners[1 + BOX];
            hunt.owned[owners[slot]][slot] = twice ? NO_RELAY : relay;
        }
    }
    /* A walk follows shortest paths, and the web has gone as far as they do. */
    int most = longest / 2 <= web->hops ? longest / 2 : web->hops + 1;
    for (hunt.fewest = SHORTEST / 2; hunt.fewest <= most; hunt.fewest = hunt.most + 1) {
        hunt.most = most;
        find_starts(&hunt, anchors, count);
        for (int start;
             hunt.tries < MOST_TRIES && (start = nonet_take_earliest(web, &hunt.starts)) != NONE;) {
            if (walk_from(&hunt, start)) {
                return true;
            }
        }
    }
    return hunt.tries < MOST_TRIES;
}
