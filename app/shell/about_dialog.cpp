#include "app/shell/about_dialog.h"

#include "editor/widgets/basics.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>

namespace hexwright {

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("About Hexwright"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(28, 24, 28, 20);
    layout->setSpacing(12);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    const auto add = [&](Tone tone, const QString& text) {
        QLabel* label = makeLabel(tone);
        label->setText(text);
        label->setFixedWidth(460);
        layout->addWidget(label);
        return label;
    };
    add(Tone::Title, "Hexwright " HEXWRIGHT_VERSION);
    add(Tone::Body, tr("Design, play and print tiles for Neuroshima Hex! 3.0."));
    add(Tone::Body, tr("This is an unofficial fan project, neither made nor endorsed by the game's publisher. "
                       "Neuroshima Hex! is a game by Michał Oracz, published by Portal Games. Hexwright holds its "
                       "rules and tile values, and none of the publisher's art or text."));
    add(Tone::Caption, tr("Credits"));
    QLabel* credits = add(Tone::Body, {});
    credits->setTextFormat(Qt::RichText);
    credits->setOpenExternalLinks(true);
    credits->setText(tr("Emblems by Lorc, Delapouite and the other artists of %1, under the %2 licence.")
                         .arg("<a href='https://game-icons.net'>game-icons.net</a>",
                              "<a href='https://creativecommons.org/licenses/by/3.0/'>CC BY 3.0</a>"));
    add(Tone::Body, tr("Built with %1.")
                        .arg("Qt, yaml-cpp, libyaml, libzip, libxlsxwriter, libpng, libjpeg, libwebp, Little CMS, "
                             "libsodium, libmosquitto"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout->addWidget(buttons);
}

} // namespace hexwright
