//! Numbers every row of pits, with no gaps, so that tables can key on them exactly.

use crate::rules::{Position, Row};

/// `WAYS[pits - 1][stones]` is the number of ways to put fewer than `stones` in `pits` pits.
/// It is as wide as a byte, so that no lookup needs a bounds check.
static WAYS: [[u32; 256]; 6] = {
    let mut ways = [[0; 256]; 6];
    let mut stones = 1;
    while stones <= Position::MAX_STONES as usize + 1 {
        ways[0][stones] = stones as u32;
        let mut pits = 1;
        while pits < 6 {
            ways[pits][stones] = ways[pits][stones - 1] + ways[pits - 1][stones];
            pits += 1;
        }
        stones += 1;
    }
    ways
};

/// The number of rows with fewer than `stones`, which is also the first rank of a row with that many.
pub const fn rows_below(stones: u8) -> u32 {
    WAYS[5][stones as usize]
}

/// The row's index in the combinatorial number system, ignoring its store.
#[inline(always)]
pub fn rank(row: Row) -> u32 {
    let totals = row.running_totals();
    (0..6).map(|pit| WAYS[pit][usize::from(totals[pit])]).sum()
}

/// Every row with exactly `stones`, in order of rank.
pub fn rows_with(stones: u8) -> Vec<Row> {
    let mut rows = Vec::new();
    for to_e in 0..=stones {
        for to_d in 0..=to_e {
            for to_c in 0..=to_d {
                for to_b in 0..=to_c {
                    let [c, d, e, f] = [to_c - to_b, to_d - to_c, to_e - to_d, stones - to_e];
                    rows.extend((0..=to_b).map(|a| Row::new([a, to_b - a, c, d, e, f], 0)));
                }
            }
        }
    }
    rows
}

/// Every row of up to `stones`, in order of rank.
#[cfg(test)]
pub fn rows_up_to(stones: u8) -> Vec<Row> {
    (0..=stones).flat_map(rows_with).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_have_no_gaps_or_repeats() {
        assert!(rows_up_to(9).into_iter().map(rank).eq(0..rows_below(10)));
        assert_eq!(rank(Row::new([72, 0, 0, 0, 0, 0], 0)), rows_below(73) - 1);
    }
}
