#pragma once

#include "editor/sketch/variations.h"

#include <QUndoStack>

namespace hexwright {

// The sketch that a composer's controls show and change, with a history of its own.
class SketchDesk : public QObject {
    Q_OBJECT
public:
    // `tags` are those that the pack's tiles have.
    SketchDesk(Sketch start, std::vector<std::string> tags);

    [[nodiscard]] const Sketch& sketch() const { return sketch_; }
    // A blank for a sheet that undoing has taken away.
    [[nodiscard]] const Sheet& sheet(int index) const;
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    // Changes in a row with the same gesture are undone together.
    void edit(const std::function<void(Sketch&)>& change, const QString& gesture = {});
    // Opens the spot's menu at its control.
    void ask(const Spot& spot, Offered offered, QWidget& control);

signals:
    void changed();

private:
    class Replace;

    Sketch sketch_;
    std::vector<std::string> tags_;
    QUndoStack undoStack_;
};

} // namespace hexwright
