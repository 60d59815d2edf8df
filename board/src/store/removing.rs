//! The operator's removals. Each returns how many runs it changed.

use rusqlite::{Connection, Params, Result, params};

use super::{database::Store, tables::list_best};
use crate::{
    name::{REMOVED_NAME, key_of},
    player::Player,
};

impl Store {
    pub(crate) fn remove_run(&self, id: i64) -> Result<usize> {
        self.write(|writer| delete(writer, "id = ?", [id]))
    }

    /// Takes the name off its runs in any spelling, and frees it. Of a name that has an owner, `with_runs` removes
    /// only the owner's runs, since whoever used it before they claimed it is someone else.
    pub(crate) fn remove_name(&self, name: &str, with_runs: bool) -> Result<usize> {
        let key = key_of(name);
        self.write(|writer| {
            let mut changed = 0;
            if with_runs {
                let of_owner =
                    "name_key = ?1 AND player = coalesce((SELECT player FROM owners WHERE name_key = ?1), player)";
                changed += delete(writer, of_owner, [&key])?;
            }
            writer.execute("DELETE FROM owners WHERE name_key = ?", [&key])?;
            // A player who has no secret is known by the name itself, which must go too.
            let stand_in: String = writer.query_row("SELECT hex(randomblob(16))", [], |row| row.get(0))?;
            let sql =
                "UPDATE runs SET name = ?1, name_key = ?2, player = iif(player = ?3, ?4, player) WHERE name_key = ?5";
            let Player(known_by_name) = Player::of_name(&key);
            changed +=
                writer.execute(sql, params![REMOVED_NAME, key_of(REMOVED_NAME), known_by_name, stand_in, key])?;
            Ok(changed)
        })
    }
}

/// Deletes the runs that meet `condition`. A player who loses their best run is listed with their next.
fn delete(writer: &Connection, condition: &str, values: impl Params) -> Result<usize> {
    let mut statement = writer.prepare(&format!("DELETE FROM runs WHERE {condition} RETURNING board, player"))?;
    let deleted: Vec<(i64, String)> = statement.query_map(values, |row| row.try_into())?.collect::<Result<_>>()?;
    for (table_id, player) in &deleted {
        list_best(writer, *table_id, player)?;
    }
    Ok(deleted.len())
}
