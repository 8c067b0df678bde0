#include "app/printing/since_chooser.h"

#include "editor/history/pack_history.h"
#include "editor/widgets/basics.h"

#include <QAbstractItemView>

namespace hexwright {

SinceChooser::SinceChooser() {
    setObjectName("printSince");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QComboBox::activated, this, [this] {
        const QString path = currentData().toString();
        if (!version_ || version_->path != path) {
            version_ = path.isEmpty() ? std::nullopt : std::optional(loadPackFile(path));
        }
        emit changed();
    });
    connect(this, &QComboBox::currentTextChanged, this,
            [this](const QString& text) { setToolTip(plainToolTip(text)); });
    onLanguage(this, [this] { offerVersionsOf(packPath_); });
}

void SinceChooser::offerVersionsOf(const QString& packPath) {
    if (std::exchange(packPath_, packPath) != packPath) {
        version_.reset();
    }
    clear();
    addItem(tr("Since the last print"), QString());
    for (const Version& kept : packPath.isEmpty() ? std::vector<Version>() : PackHistory(packPath).versions()) {
        const QString text = tr("Since: %1").arg(kept.label()) + " – " + kept.why();
        addItem(findText(text) < 0 ? text : text + " (" + QString::number(kept.number) + ')', kept.path);
    }
    if (version_ && findData(version_->path) < 0) {
        addItem(tr("Since: %1").arg(QString::fromStdString(version_->pack->version)), version_->path);
    }
    setCurrentIndex(version_ ? findData(version_->path) : 0);
    setAccessibleName(tr("Since"));
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 2 * style()->pixelMetric(QStyle::PM_ScrollBarExtent));
}

void SinceChooser::choose(const QString& packPath, const PackFile& version) {
    packPath_ = packPath;
    version_ = version;
    offerVersionsOf(packPath);
    emit changed();
}

} // namespace hexwright
