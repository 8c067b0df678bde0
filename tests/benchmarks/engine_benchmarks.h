#pragma once

namespace hexwright::test {

// Adds `randomGame/FACTION` for each built-in faction. The packs can be read only once the program runs.
void addRandomGames();

} // namespace hexwright::test
