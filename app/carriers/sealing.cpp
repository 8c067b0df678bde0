#include "app/carriers/sealing.h"

#include <QtEndian>

#include <sodium.h>

namespace hexwright {
namespace {

constexpr qsizetype nonceSize = crypto_aead_xchacha20poly1305_ietf_NPUBBYTES;
constexpr qsizetype tagSize = crypto_aead_xchacha20poly1305_ietf_ABYTES;
constexpr qsizetype publicKeySize = crypto_sign_PUBLICKEYBYTES;
constexpr qsizetype signatureSize = crypto_sign_BYTES;
constexpr qsizetype revisionSize = sizeof(quint64);
constexpr int hexNameBytes = 16;
static_assert(secretBytes == crypto_kdf_KEYBYTES && secretBytes == crypto_sign_SEEDBYTES);

void startSodium() {
    static const int started = sodium_init();
    if (started < 0) {
        qFatal("libsodium could not be started.");
    }
}

const unsigned char* octetsOf(QByteArrayView bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* roomIn(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

QByteArray derivedFrom(const QByteArray& secret, int number, int size) {
    Q_ASSERT(secret.size() == secretBytes);
    startSodium();
    QByteArray key(size, '\0');
    crypto_kdf_derive_from_key(roomIn(key), size, number, "hexwrite", octetsOf(secret));
    return key;
}

} // namespace

QByteArray randomBytes(int count) {
    startSodium();
    QByteArray bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

QByteArray digestOf(QByteArrayView bytes, int size) {
    startSodium();
    QByteArray digest(size, '\0');
    crypto_generichash(roomIn(digest), size, octetsOf(bytes), bytes.size(), nullptr, 0);
    return digest;
}

bool isHexName(QStringView text) {
    return text.size() == 2 * hexNameBytes && std::ranges::all_of(text, [](QChar digit) {
               return (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'f');
           });
}

QString hexNameOf(QByteArrayView bytes) {
    return QString::fromLatin1(digestOf(bytes, hexNameBytes).toHex());
}

Signer::Signer(const QByteArray& seed) : publicKey_(publicKeySize, '\0'), secretKey_(crypto_sign_SECRETKEYBYTES, '\0') {
    Q_ASSERT(seed.size() == secretBytes);
    startSodium();
    crypto_sign_seed_keypair(roomIn(publicKey_), roomIn(secretKey_), octetsOf(seed));
    id_ = hexNameOf(publicKey_);
}

Seal::Seal(const QByteArray& secret)
    : key_(derivedFrom(secret, 1, crypto_aead_xchacha20poly1305_ietf_KEYBYTES)),
      table_(QString::fromLatin1(derivedFrom(secret, 2, hexNameBytes).toHex())) {}

QByteArray Seal::addressOf(const QString& topic) const {
    return (table_ + '/' + topic + '\n').toUtf8();
}

// nonce, then under the cipher: public key, signature, revision, body
Sealed Seal::close(const QString& topic, const Signer& author, quint64 revision, const QByteArray& body) const {
    const QByteArray address = addressOf(topic);
    QByteArray content(revisionSize, '\0');
    qToBigEndian(revision, content.data());
    content += body;
    const QByteArray vouched = address + content;
    QByteArray signature(signatureSize, '\0');
    crypto_sign_detached(roomIn(signature), nullptr, octetsOf(vouched), vouched.size(), octetsOf(author.secretKey_));

    const QByteArray plain = author.publicKey_ + signature + content;
    const QByteArray nonce = randomBytes(nonceSize);
    QByteArray cipher(plain.size() + tagSize, '\0');
    crypto_aead_xchacha20poly1305_ietf_encrypt(roomIn(cipher), nullptr, octetsOf(plain), plain.size(),
                                               octetsOf(address), address.size(), nullptr, octetsOf(nonce),
                                               octetsOf(key_));
    return {topic, nonce + cipher};
}

std::optional<Opened> Seal::open(const Sealed& sealed) const {
    const qsizetype size = sealed.bytes.size() - nonceSize - tagSize;
    if (size < publicKeySize + signatureSize + revisionSize || sealed.bytes.size() > largestSealed ||
        sealed.topic.size() > longestTopic) {
        return std::nullopt;
    }
    const QByteArray address = addressOf(sealed.topic);
    QByteArray plain(size, '\0');
    if (crypto_aead_xchacha20poly1305_ietf_decrypt(roomIn(plain), nullptr, nullptr, octetsOf(sealed.bytes) + nonceSize,
                                                   size + tagSize, octetsOf(address), address.size(),
                                                   octetsOf(sealed.bytes), octetsOf(key_)) != 0) {
        return std::nullopt;
    }
    const QByteArray content = plain.sliced(publicKeySize + signatureSize);
    const QByteArray vouched = address + content;
    if (crypto_sign_verify_detached(octetsOf(plain) + publicKeySize, octetsOf(vouched), vouched.size(),
                                    octetsOf(plain)) != 0) {
        return std::nullopt;
    }
    return Opened{hexNameOf(plain.first(publicKeySize)), qFromBigEndian<quint64>(content.data()),
                  content.sliced(revisionSize)};
}

} // namespace hexwright
