//! A part of a long list.

#[derive(Debug)]
pub struct Page<T> {
    /// 0 for the first.
    pub number: u16,
    pub items: Vec<T>,
    pub has_more: bool,
}

impl<T> Page<T> {
    /// `items` holds one more than `size` if there is another page.
    pub fn new(number: u16, mut items: Vec<T>, size: u32) -> Self {
        let has_more = items.len() > size as usize;
        items.truncate(size as usize);
        Self { number, items, has_more }
    }

    /// Cuts a page out of `all` the items.
    pub fn of(all: Vec<T>, number: u16, size: u32) -> Self {
        let skipped = size as usize * usize::from(number);
        Self::new(number, all.into_iter().skip(skipped).collect(), size)
    }
}
