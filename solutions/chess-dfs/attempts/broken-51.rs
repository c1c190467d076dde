use puzzles::chess::Square;

pub fn count_paths(from: Square, to: Square) -> u64
{
	let mut st: Vec<(usize,usize)> = vec![];
	let mut n: u64 = 0;
	st.push((from.x,from.y));
	loop
	{
		if st.is_empty() { break; }
		let (cx,cy) = st.pop().unwrap();
		if cx == to.x && cy == to.y
		{
			println!("got there");
			n += 1;
			break;
		}
		if cx < to.x
		{
			st.push((cx+1,cy));
		}
		else if cy < to.y
		{
			st.push((cx,cy+1));
		}
	}
	n
}
