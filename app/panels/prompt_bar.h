#pragma once

#include "app/board/sides.h"

#include <QWidget>

class QLabel;

namespace hexwright {

// The line above the board that always says what is expected, with a second for a refusal, a hint or a reminder.
class PromptBar final : public QWidget {
public:
    enum class Mood : std::uint8_t { Quiet, Notable, Wrong };

    PromptBar();

    // `seat` is None if it is nobody's move.
    void present(const std::shared_ptr<const Sides>& sides, Seat seat, const QString& prompt, const QString& note,
                 Mood mood);

    // With that many lines besides the prompt's and the note's first.
    [[nodiscard]] int heightOfLines(int extra) const;
    // Sets the words as large as that room allows. Returns the height that they need, which is more if even small ones
    // do not fit.
    int fit(int width, int room);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QFont promptFont(double scale) const;

    std::shared_ptr<const Sides> sides_;
    Seat seat_ = Seat::None;
    bool quiet_ = true;
    QLabel* prompt_;
    QLabel* note_;
};

} // namespace hexwright
