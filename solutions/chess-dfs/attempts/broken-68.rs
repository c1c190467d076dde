use puzzles::chess::Square;

fn too_far(a: &Square, b: &Square) -> bool
{
    a.x > b.x && a.y > b.y
}

pub fn count_paths(from: Square, to: Square) -> u64
{
    if from == to
    {
        return 1;
    }
    if too_far(&from, &to)
    {
        return 0;
    }
    let goRight = count_paths(from.right(), to);
    let goUp = count_paths(from.up(), to);
    // combine both subtrees
    goRight * goUp
}
