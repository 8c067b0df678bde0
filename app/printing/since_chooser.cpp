#include "app/printing/since_chooser.h"

#include "editor/history/pack_history.h"
#include "editor/widgets/basics.h"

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
    onLanguage(this, [this] { offerVersionsOf(packPath_); });
}

void SinceChooser::offerVersionsOf(const QString& packPath) {
    if (std::exchange(packPath_, packPath) != packPath) {
        version_.reset();
    }
    clear();
    addItem(tr("the last print"), QString());
    for (const Version& kept : packPath.isEmpty() ? std::vector<Version>() : PackHistory(packPath).versions()) {
        addItem(kept.label() + " – " + kept.why(), kept.path);
    }
    if (version_ && findData(version_->path) < 0) {
        addItem(QString::fromStdString(version_->pack->version), version_->path);
    }
    setCurrentIndex(version_ ? findData(version_->path) : 0);
}

void SinceChooser::choose(const QString& packPath, const PackFile& version) {
    packPath_ = packPath;
    version_ = version;
    offerVersionsOf(packPath);
    emit changed();
}

} // namespace hexwright
