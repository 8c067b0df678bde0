#pragma once

#include <QWidget>

#include <functional>

namespace hexwright {

struct Trial;

// A board with its log. The app draws boards and tells games, so it hands the editor a way to make one.
class LiveBoard : public QWidget {
public:
    // Its opening, with the reach lit. Null for an empty board.
    virtual void present(std::shared_ptr<const Trial> trial) = 0;
    // From the opening to the end.
    virtual void play() = 0;
};

using MakeLiveBoard = std::function<LiveBoard*()>;

} // namespace hexwright
