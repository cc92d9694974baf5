//! Every declaration that some roots lead to, for the schema and the reference.

use super::Declaration;

struct Listed {
    declaration: &'static Declaration,
    /// The first element that was found to hold it.
    parent: Option<&'static Declaration>,
}

pub struct Glossary(Vec<Listed>);

impl Glossary {
    pub fn of(roots: &[&'static Declaration]) -> Self {
        let mut all: Vec<_> =
            roots.iter().map(|&declaration| Listed { declaration, parent: None }).collect();
        let mut next = 0;
        while let Some(parent) = all.get(next).map(|listed| listed.declaration) {
            for &declaration in parent.fields.iter().flat_map(|field| field.declarations()) {
                if !all.iter().any(|listed| listed.declaration == declaration) {
                    all.push(Listed { declaration, parent: Some(parent) });
                }
            }
            next += 1;
        }
        Self(all)
    }

    pub fn declarations(&self) -> impl Iterator<Item = &'static Declaration> + Clone {
        self.0.iter().map(|listed| listed.declaration)
    }

    /// The element that holds this one, if its name alone does not tell it from another.
    pub fn distinguishing_parent(&self, declaration: &Declaration) -> Option<&'static Declaration> {
        self.declarations()
            .find(|&other| other.name == declaration.name && other != declaration)?;
        self.0.iter().find(|listed| listed.declaration == declaration)?.parent
    }
}
