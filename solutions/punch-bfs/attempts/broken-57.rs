use puzzles::punch::Town;
use std::collections::VecDeque;

fn outside(r: i32, c: i32, town: &Town) -> bool {
    r < 0 || c < 0 || r > town.rows() as i32 || c > town.cols() as i32
}

pub fn min_punches(town: &Town) -> usize
{
  let mut cost: Vec<Vec<Option<usize>>> = vec![vec![None; town.cols()]; town.rows()];
  let mut my_deque: VecDeque<[i32; 2]> = VecDeque::new();
  cost[0][0] = Some(0);
  my_deque.push_back([0, 0]);

  loop
  {
    let cur = match my_deque.pop_front() { Some(x) => x, None => break };
    let cur_cost = cost[cur[0] as usize][cur[1] as usize].unwrap();

    for step in [[0, 1], [1, 0], [0, -1], [-1, 0]]
    {
      let (r, c) = (cur[0] + step[0], cur[1] + step[1]);
      if outside(r, c, town) { continue; }
      let is_wall = town.is_blocked(r as usize, c as usize);

      // WALKING
      if !is_wall && cost[r as usize][c as usize].unwrap_or(usize::MAX) > cur_cost
      {
        cost[r as usize][c as usize] = Some(cur_cost);
        my_deque.push_front([r, c]);
      }
      // PUNCHING
      if is_wall
      {
        for r2 in [r - 1, r, r + 1] {
          for c2 in [c - 1, c, c + 1] {
            if outside(r2, c2, town) { continue; }
            if cost[r2 as usize][c2 as usize].unwrap_or(usize::MAX) > cur_cost + 1 {
              cost[r2 as usize][c2 as usize] = Some(cur_cost + 1);
            }
          }
        }
      }
    }
  }
  cost[town.rows() - 1][town.cols() - 1].expect("no way through")
}
