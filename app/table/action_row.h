#pragma once

#include "app/table/sitting.h"

namespace hexwright {

// What can be done now, as the row of buttons below the board that ends with End turn.
class ActionRow final : public QWidget {
    Q_OBJECT
public:
    explicit ActionRow(Sitting& sitting);

    void present();
    [[nodiscard]] ChoiceBar& choices() const { return *choices_; }

private:
    using Choices = std::vector<ChoiceBar::Choice>;

    [[nodiscard]] Choices now() const;
    [[nodiscard]] Choices aboutTheHint() const;
    [[nodiscard]] Choices inThePresent() const;
    [[nodiscard]] Choices inThePast() const;

    Sitting& sitting_;
    ChoiceBar* choices_;
    QPushButton* endTurn_;
};

} // namespace hexwright
