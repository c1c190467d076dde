use puzzles::punch::Town;

pub fn min_punches(town: &Town) -> usize {
    let n = town.rows() as i32;
    let m = town.cols() as i32;
    let mut distance = vec![vec![1000000; m as usize]; n as usize];
    let mut visited = vec![vec![false; m as usize]; n as usize];
    let mut open_list: Vec<(usize, usize)> = Vec::new();
    distance[0][0] = 0;
    open_list.push((0, 0));

    while open_list.len() > 0 {
        // find the closest one
        let mut min_index = 0;
        for i in 1..open_list.len() {
            if distance[open_list[i].0][open_list[i].1] < distance[open_list[min_index].0][open_list[min_index].1] {
                min_index = i;
            }
        }
        let (x, y) = open_list.swap_remove(min_index);
        visited[x][y] = true;

        for i in -2..3 {
            for j in -2..3 {
                let a = x as i32 + i;
                let b = y as i32 + j;
                if a < 0 || b < 0 || a >= n || b >= m {
                    continue;
                }
                if (i == 2 || i == -2) && (j == 2 || j == -2) {
                    continue;
                }
                let a = a as usize;
                let b = b as usize;
                if visited[a][b] == true {
                    continue;
                }
                let mut weight = 1;
                if i * i + j * j == 1 && town.is_blocked(a, b) == false {
                    weight = 0;
                }
                if distance[x][y] + weight < distance[a][b] {
                    if distance[a][b] == 1000000 {
                        open_list.push((a, b));
                    }
                    distance[a][b] = distance[x][y] + weight;
                }
            }
        }
    }
    return distance[n as usize - 1][m as usize - 1];
}
