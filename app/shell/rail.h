#pragma once

#include "editor/widgets/basics.h"

#include <QWidget>

class QAbstractButton;
class QVBoxLayout;

namespace hexwright {

// The column of buttons at the window's left: one for each page above, and the settings below.
class Rail final : public QWidget {
public:
    Rail();

    QAbstractButton* addPage(const QString& name, Icon icon, const Wording& label);
    // With no icon, the button shows the code of the language that is not in use.
    QAbstractButton* addTool(const QString& name, std::optional<Icon> icon, const Wording& label);

private:
    QVBoxLayout* pages_;
    QVBoxLayout* tools_;
};

} // namespace hexwright
