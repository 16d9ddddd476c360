#include "logic/techniques/als_links.h"

#include "base/buffer.h"

set_index nonet_index_sets(step_search *search) {
    set_index index;
    index.sets = nonet_almost_locked_sets(search, &index.count);
    board_all_holders(search->board, index.holders);
    size_t blocks = index.count / BLOCK_SETS + 1;
    buffer_clear(&search->scratch);
    index.blocks = buffer_extend(&search->scratch,
                                 blocks * sizeof(set_block) + index.count * sizeof(linked_set));
    if (!index.blocks) {
        search->control->status = NONET_NO_MEMORY;
        return (set_index){0};
    }
    memset(index.blocks, 0, blocks * sizeof(set_block));
    index.linked = (void *)(index.blocks + blocks);
    for (int i = 0; i < index.count; i++) {
        set_block *block = &index.blocks[i / BLOCK_SETS];
        for (cell_set cells = index.sets[i].cells; any_cell(cells);) {
            block->with_cell[take_cell(&cells)][i / 64 % BLOCK_WORDS] |= (uint64_t)1 << i % 64;
        }
    }
    return index;
}

static void sets_with_any(const set_block *block, cell_set cells, uint64_t sets[BLOCK_WORDS]) {
    memset(sets, 0, BLOCK_WORDS * sizeof *sets);
    for (int part = 0; part < SET_WORDS; part++) {
        for (uint64_t left = cells[part]; left; left &= left - 1) {
            int cell = part * CELLS_IN_WORD + __builtin_ctzll(left);
            for (int word = 0; word < BLOCK_WORDS; word++) {
                sets[word] |= block->with_cell[cell][word];
            }
        }
    }
}

/* A linked set has the digit in a cell that sees all of `set`'s places for it, and in no other. */
static void find_links(const set_index *index, const set_block *block, const almost_locked_set *set,
                       uint64_t linked[BLOCK_WORDS], stored_set links[BLOCK_SETS]) {
    for (unsigned digits = set->digits; digits;) {
        int digit = take_first(&digits);
        if (!any_cell(set->common_peers[digit])) {
            continue;
        }
        uint64_t near[BLOCK_WORDS];
        uint64_t far[BLOCK_WORDS];
        sets_with_any(block, set->common_peers[digit], near);
        sets_with_any(block, index->holders[digit] & ~set->common_peers[digit], far);
        for (int word = 0; word < BLOCK_WORDS; word++) {
            uint64_t sets = near[word] & ~far[word];
            for (linked[word] |= sets; sets; sets &= sets - 1) {
                links[word * 64 + __builtin_ctzll(sets)] |= 1u << digit;
            }
        }
    }
}

int nonet_list_linked(const set_index *index, const almost_locked_set *set, int count) {
    int found = 0;
    for (int first = 0; first < count; first += BLOCK_SETS) {
        stored_set links[BLOCK_SETS] = {0};
        uint64_t linked[BLOCK_WORDS] = {0};
        find_links(index, &index->blocks[first / BLOCK_SETS], set, linked, links);
        for (int word = 0; word < BLOCK_WORDS; word++) {
            for (uint64_t sets = linked[word]; sets; sets &= sets - 1) {
                int i = word * 64 + __builtin_ctzll(sets);
                if (first + i >= count) {
                    return found;
                }
                index->linked[found++] = (linked_set){&index->sets[first + i], links[i]};
            }
        }
    }
    return found;
}
