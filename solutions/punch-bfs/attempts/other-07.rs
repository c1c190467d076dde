use puzzles::punch::Town;

// min heap from the data structures course
fn insert(heap: &mut Vec<[i32; 3]>, item: [i32; 3]) {
    heap.push(item);
    let mut i = heap.len() - 1;
    while i > 0 && heap[(i - 1) / 2][0] > heap[i][0] {
        heap.swap(i, (i - 1) / 2);
        i = (i - 1) / 2;
    }
}

fn extract_min(heap: &mut Vec<[i32; 3]>) -> [i32; 3] {
    let top = heap.swap_remove(0);
    let mut i = 0;
    loop {
        let mut smallest = i;
        if 2 * i + 1 < heap.len() && heap[2 * i + 1][0] < heap[smallest][0] {
            smallest = 2 * i + 1;
        }
        if 2 * i + 2 < heap.len() && heap[2 * i + 2][0] < heap[smallest][0] {
            smallest = 2 * i + 2;
        }
        if smallest == i {
            return top;
        }
        heap.swap(i, smallest);
        i = smallest;
    }
}

pub fn min_punches(town: &Town) -> usize {
    let rows = town.rows() as i32;
    let cols = town.cols() as i32;
    let mut key = vec![vec![i32::MAX; cols as usize]; rows as usize];
    let mut heap = Vec::new();
    key[0][0] = 0;
    insert(&mut heap, [0, 0, 0]);
    let dx = [1, -1, 0, 0];
    let dy = [0, 0, 1, -1];
    while heap.len() != 0 {
        let u = extract_min(&mut heap);
        if u[0] > key[u[1] as usize][u[2] as usize] {
            continue;
        }
        for k in 0..4 {
            let x = u[1] + dx[k];
            let y = u[2] + dy[k];
            if x >= 0 && y >= 0 && x < rows && y < cols {
                if !town.is_blocked(x as usize, y as usize) && key[x as usize][y as usize] > u[0] {
                    key[x as usize][y as usize] = u[0];
                    insert(&mut heap, [u[0], x, y]);
                }
            }
        }
        for x in u[1] - 2..u[1] + 3 {
            for y in u[2] - 2..u[2] + 3 {
                if x >= 0 && y >= 0 && x < rows && y < cols && (x - u[1]).abs() + (y - u[2]).abs() != 4 {
                    if key[x as usize][y as usize] > u[0] + 1 {
                        key[x as usize][y as usize] = u[0] + 1;
                        insert(&mut heap, [u[0] + 1, x, y]);
                    }
                }
            }
        }
    }
    key[(rows - 1) as usize][(cols - 1) as usize] as usize
}
