#pragma once

#include "editor/library/pack_files.h"

#include <QCoreApplication>
#include <QDateTime>

namespace hexwright {

namespace limits {
// Of one pack's versions that have no name. docs/versions.md states the same figures.
constexpr int unnamedVersions = 100;
constexpr qint64 unnamedVersionBytes = qint64{500} << 20U;
} // namespace limits

// NOLINTNEXTLINE(performance-enum-size): after a base type here, Qt 6.8's lupdate misses the next class
enum class KeptFor { Opened, Saved, Printed, Exported, Shared, Measured, Played, Replaced };

// A pack as it once was: a folder with its text and its pictures.
struct Version {
    Q_DECLARE_TR_FUNCTIONS(Version)
public:
    int number = 0;
    QString path; // of its text, which loads like any pack's
    QDateTime time;
    QString name;        // empty if it has none, and may be dropped
    QString packVersion; // what its `version` says
    QString digest;      // of its text
    QList<KeptFor> occasions;

    // Its name, or else its version and time.
    [[nodiscard]] QString label() const;
    [[nodiscard]] QString when() const;
    // "saved, printed"
    [[nodiscard]] QString why() const;
};

QString digestOfText(const std::string& text);
QString dateAndTime(const QDateTime& time);
// By their bytes. Two that are both missing are the same.
bool samePicture(const QString& oneFolder, const QString& otherFolder, const std::string& file);

// What the program keeps of one pack, in a folder of its own: versions, playtest notes and the record of prints.
// Packs may share an id, so it goes by the pack's path. Any thread and any window may use it.
class PackHistory {
    Q_DECLARE_TR_FUNCTIONS(PackHistory)
public:
    // The path of one of its versions leads here too.
    explicit PackHistory(const QString& packPath);

    static bool isVersion(const QString& path);

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] bool exists() const;
    // The newest first. One that is damaged is left out.
    [[nodiscard]] std::vector<Version> versions() const;

    // These return why they could not. A pack that is as it was last kept only gains the occasion, and a built-in one
    // or an old version is not kept at all.
    // NOLINTBEGIN(modernize-use-nodiscard): a history that cannot be written is no reason for a job to fail
    std::optional<QString> keep(const PackFile& file, KeptFor occasion) const;
    std::optional<QString> rename(int number, const QString& name) const;
    // For a pack that is saved under another path. The versions of a file that it replaces stay.
    std::optional<QString> copyFrom(const PackHistory& other) const;
    // NOLINTEND(modernize-use-nodiscard)

private:
    [[nodiscard]] QString folderOf(int number) const;
    [[nodiscard]] int nextNumber() const;
    [[nodiscard]] std::optional<QString> prepare() const;
    [[nodiscard]] std::optional<QString> describe(const Version& version) const;
    [[nodiscard]] std::optional<QString> store(const PackFile& file, const Version& version, const QString& last) const;
    void adoptOrphan(const QString& digest) const;
    void dropOldest() const;

    QString path_;
    QString folder_;
};

} // namespace hexwright
