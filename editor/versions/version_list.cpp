#include "editor/versions/version_list.h"

#include "editor/widgets/basics.h"

namespace hexwright {
namespace {

// The named version before this one; else the newest that differs; else the newest.
QString mostTelling(const std::vector<Version>& versions, const PackFile& now) {
    const QString number = QString::fromStdString(now.pack->version).simplified();
    auto found = std::ranges::find_if(versions, [&](const Version& version) {
        return !version.name.isEmpty() && version.packVersion != number &&
               (version.name == version.packVersion || version.packVersion.isEmpty());
    });
    if (found == versions.end()) {
        found = std::ranges::find_if(
            versions, [digest = digestOfText(*now.text)](const Version& version) { return version.digest != digest; });
    }
    return found != versions.end() ? found->path : versions.empty() ? QString() : versions.front().path;
}

} // namespace

PackFile labelled(PackFile file, const QString& label) {
    const auto pack = std::make_shared<Pack>(*file.pack);
    pack->version = label.toStdString();
    file.pack = pack;
    return file;
}

VersionList::VersionList() {
    setObjectName("versions");
    setAccessibleName(tr("Versions"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setSpacing(2);
    connect(this, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        picked_ = item != nullptr ? item->data(Qt::UserRole).toString() : QString();
        emit chosen();
    });
}

void VersionList::present(std::vector<Version> versions, const PackFile& now) {
    versions_ = std::move(versions);
    const bool there = std::ranges::count(versions_, picked_, &Version::path) > 0 ||
                       std::ranges::any_of(others_, [&](const auto& other) { return other.second.path == picked_; });
    fill(there ? picked_ : mostTelling(versions_, now));
}

void VersionList::addOther(const QString& label, const PackFile& file) {
    std::erase_if(others_, [&](const auto& other) { return other.second.path == file.path; });
    others_.emplace(others_.begin(), label, file);
    fill(picked_ = file.path);
    emit chosen();
}

void VersionList::fill(const QString& path) {
    const QSignalBlocker quiet(this);
    clear();
    const auto add = [&](const QString& text, const QString& own) {
        auto* item = new QListWidgetItem(text, this);
        item->setData(Qt::UserRole, own);
        if (own == path) {
            setCurrentItem(item);
        }
        return item;
    };
    for (const auto& [label, file] : others_) {
        add(label + '\n' + tr("another pack"), file.path);
    }
    for (const Version& version : versions_) {
        const bool named = !version.name.isEmpty();
        QListWidgetItem* item =
            add(version.label() + '\n' + (named ? version.when() + ": " : QString()) + version.why(), version.path);
        item->setFont(scaledFont(font(), 1, named ? QFont::Bold : QFont::Normal));
    }
}

const Version* VersionList::version() const {
    const int index = currentRow() - static_cast<int>(others_.size());
    return index >= 0 ? &versions_[index] : nullptr;
}

std::optional<PackFile> VersionList::file() const {
    if (const Version* kept = version()) {
        return loadPackFile(kept->path);
    }
    return currentRow() >= 0 ? std::optional(others_[currentRow()].second) : std::nullopt;
}

} // namespace hexwright
