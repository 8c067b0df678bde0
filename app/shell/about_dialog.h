#pragma once

#include <QCoreApplication>
#include <QDialog>

namespace hexwright {

class AboutDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AboutDialog)
public:
    explicit AboutDialog(QWidget* parent);
};

} // namespace hexwright
