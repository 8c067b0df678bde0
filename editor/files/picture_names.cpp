#include "editor/files/picture_names.h"

#include "editor/files/file_access.h"

namespace hexwright {

QStringList spellingsOfPicture(const std::string& file) {
    const QString written = QString::fromStdString(file);
    QStringList names{written, portablePath(written)};
    names.removeDuplicates();
    return names;
}

} // namespace hexwright
