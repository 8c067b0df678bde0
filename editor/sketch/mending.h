#pragma once

#include "editor/sketch/sketch.h"

namespace hexwright {

// Judges changes to a sketch. One is sound if it brings no problem that the sketch did not have.
class Mender {
public:
    explicit Mender(const Sketch& before);

    // Drops the details that the change has left with nothing to do, such as a cost on a standing rule, but never
    // `kept`. Nothing if it is not sound even so.
    [[nodiscard]] std::optional<Sketch> mended(Sketch changed, Word kept) const;

private:
    Problems problems_;
    int oddities_;
};

} // namespace hexwright
