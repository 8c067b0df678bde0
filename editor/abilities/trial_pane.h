#pragma once

#include "editor/forms/live_board.h"
#include "editor/trial/trial.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace hexwright {

// The live board beside an ability: it follows each edit, and plays the ability when asked.
class TrialPane : public QWidget {
    Q_OBJECT
public:
    explicit TrialPane(const MakeLiveBoard& makeBoard);

    // The board follows once the edit itself has been shown.
    void follow(std::optional<Sketch> sketch);

private:
    void stage(int firstPosition);
    [[nodiscard]] QString note() const;

    std::optional<Sketch> sketch_;
    std::shared_ptr<const Trial> trial_;
    QTimer settling_;
    LiveBoard* board_;
    QLabel* note_;
    QPushButton* try_;
    QPushButton* other_;
};

} // namespace hexwright
