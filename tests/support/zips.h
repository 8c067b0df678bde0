#pragma once

#include <QFile>
#include <QMap>
#include <zip.h>

namespace hexwright::test {

// A zip as other programs make them: the names are bytes, which need not be UTF-8.
inline QString writeZip(const QString& path, const QMap<QByteArray, QByteArray>& entries,
                        const char* password = nullptr) {
    zip_t* archive = zip_open(QFile::encodeName(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const zip_int64_t index = zip_file_add(
            archive, entry.key(), zip_source_buffer(archive, entry->data(), entry->size(), 0), ZIP_FL_ENC_GUESS);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
        if (password != nullptr) {
            zip_file_set_encryption(archive, index, ZIP_EM_AES_128, password);
        }
    }
    zip_close(archive);
    return path;
}

} // namespace hexwright::test
