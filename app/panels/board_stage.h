#pragma once

#include <QWidget>

namespace hexwright {

class PromptBar;

// A board between its prompt and its buttons. Their room depends on the window and never on what they say, so the
// board never jumps: what cannot be squeezed in lies over the board's edge.
class BoardStage final : public QWidget {
public:
    BoardStage(PromptBar* prompt, QWidget* board, QWidget* buttons = nullptr);

    // For a table whose prompts are in two languages, or are a lesson's.
    void setWordiness(bool bilingual, bool guided);
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    void place();
    [[nodiscard]] int buttonsRoom() const;

    PromptBar* prompt_;
    QWidget* board_;
    QWidget* buttons_;
    bool bilingual_ = false;
    bool guided_ = false;
};

} // namespace hexwright
