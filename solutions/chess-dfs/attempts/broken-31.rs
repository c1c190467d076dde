use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64
{
    let mut total = 0u64;
    let mut pile: Vec<Square> = Vec::new();
    pile.push(from);
    while !pile.is_empty()
    {
        let top = *pile.last().unwrap();
        if top == to
        {
            total += 1;
            pile.pop();
        }
        else
        {
            let r = top.right();
            let u = top.up();
            if r.x <= to.x
            {
                pile.push(r);
            }
            if u.y <= to.x
            {
                pile.push(u);
            }
        }
    }
    total
}
