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

/// Every row of up to `stones`.
pub fn rows_up_to(stones: u8) -> Vec<Row> {
    let mut rows = vec![[0; 6]];
    for pit in 0..6 {
        let mut filled = Vec::new();
        for mut pits in rows {
            let stones_left = stones - pits.iter().sum::<u8>();
            for count in 0..=stones_left {
                pits[pit] = count;
                filled.push(pits);
            }
        }
        rows = filled;
    }
    rows.into_iter().map(|pits| Row::new(pits, 0)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_have_no_gaps_or_repeats() {
        let mut ranks: Vec<u32> = rows_up_to(9).into_iter().map(rank).collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..rows_below(10)));
        assert_eq!(rank(Row::new([72, 0, 0, 0, 0, 0], 0)), rows_below(73) - 1);
    }
}
