#include "editor/export/nhex.h"
#include "editor/files/zip_file.h"
#include "editor/library/bundle.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"
#include "tests/support/pack_folder.h"

namespace hexwright::fuzz {
namespace {

QByteArray asZip(const std::string& bytes) {
    if (bytes.starts_with("PK")) {
        return QByteArray::fromStdString(bytes);
    }
    const QStringList parts = QString::fromLatin1(bytes.data(), std::ssize(bytes)).split(partSeparator);
    QMap<QString, QByteArray> files;
    for (qsizetype i = 0; i + 1 < parts.size(); i += 2) {
        files.insert(QString::fromUtf8(parts[i].toLatin1()), parts[i + 1].toLatin1());
    }
    return zipOf(files);
}

} // namespace

bool feedBundle(const std::string& bytes) {
    const test::PackFolder folder;
    QDir(folder.path()).mkdir("out");
    Problems problems;
    const auto text = unpackBundle(folder.write("in.hexpack", asZip(bytes)), folder.filePath("out"), problems);
    require(folder.names() == QStringList{"in.hexpack", "out"}, "a bundle stays in its folder");
    require(text || hasErrors(problems), "a refused bundle has an error");
    return text.has_value();
}

bool feedWorkbook(const std::string& bytes) {
    const test::PackFolder folder;
    const PackFile file = loadPackFile(folder.write("in.xlsx", asZip(bytes)));
    test::messagesOf(file.problems);
    require(file.ok != hasErrors(file.problems), "a workbook is read, or has an error");
    return file.ok;
}

bool feedNhex(const std::string& bytes) {
    const test::PackFolder folder;
    const FileOutcome outcome = importNhex(folder.write("in.zip", asZip(bytes)), folder.filePath("out.yaml"));
    if (!outcome.ok()) {
        require(folder.names() == QStringList{"in.zip"}, "a refused army leaves nothing");
        return false;
    }
    const PackFile file = loadPackFile(folder.filePath("out.yaml"));
    require(file.ok, "an imported army has no errors:\n" + test::messagesOf(file.problems).toStdString());
    return true;
}

} // namespace hexwright::fuzz
