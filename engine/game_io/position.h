#pragma once

#include "engine/game/game.h"
#include "engine/yaml/fields.h"

#include <functional>

namespace hexwright {

// Finds a pack by the name that a position gives. Null, with problems, if there is none or it has errors.
using PackFinder = std::function<std::shared_ptr<const Pack>(const Field& name)>;

struct WrittenAction {
    std::string text;
    SourcePosition at;
};

struct Position {
    std::shared_ptr<const Rulebook> rules;
    State state; // not started yet: see `start` and `beginLoneBattle`
    std::vector<WrittenAction> actions;
};

// Nothing if it has errors. `otherKeys` are keys of the root that the caller reads itself.
std::optional<Position> readPosition(const YamlNode& root, const PackFinder& findPack, Problems& problems,
                                     const std::vector<std::string>& otherKeys = {});

// Reads another state of the same game, as `positionNode` wrote it, without compiling its packs again.
std::optional<State> readState(const Rulebook& rules, const YamlNode& root, Problems& problems);

// The whole of a state that has no open question, so that it reads back the same. `packName` says how to find a pack.
YamlNode positionNode(const Rulebook& rules, const State& state,
                      const std::function<std::string(const Pack&)>& packName);

} // namespace hexwright
