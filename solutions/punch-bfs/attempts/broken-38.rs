use puzzles::punch::Town;

struct Walker {
    row: usize,
    col: usize,
    punches: usize,
}

pub fn min_punches(town: &Town) -> usize {
    let last_row = town.rows() - 1;
    let last_col = town.cols() - 1;
    let mut me = Walker { row: 0, col: 0, punches: 0 };

    while me.row < last_row && me.col < last_col {
        if me.col < last_col && !town.is_blocked(me.row, me.col + 1) {
            me.col += 1;
        } else if me.row < last_row && !town.is_blocked(me.row + 1, me.col) {
            me.row += 1;
        } else {
            me.punches += 1;
            if last_row - me.row > last_col - me.col {
                me.row = (me.row + 2).min(last_row);
                me.col = (me.col + 1).min(last_col);
            } else {
                me.row = (me.row + 1).min(last_row);
                me.col = (me.col + 2).min(last_col);
            }
        }
    }
    me.punches
}
