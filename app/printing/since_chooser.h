#pragma once

#include "editor/library/pack_files.h"

#include <QComboBox>

namespace hexwright {

// What is in the box already: what was last printed, or a version from the history of the pack that is chosen.
class SinceChooser final : public QComboBox {
    Q_OBJECT
public:
    SinceChooser();

    // With an empty path, as for several packs, there is only the last print. What was chosen stays so if it can.
    void offerVersionsOf(const QString& packPath);
    // Its `version` says what it is called.
    void choose(const QString& packPath, const PackFile& version);
    // Nothing for the last print.
    [[nodiscard]] const std::optional<PackFile>& version() const { return version_; }

signals:
    void changed();

private:
    QString packPath_;
    std::optional<PackFile> version_;
};

} // namespace hexwright
