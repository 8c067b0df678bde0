#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <memory>

namespace hexwright {

struct Scratch {};

// Room without the heap, for what has a known bound.
template <typename T, int Capacity>
class FixedRoom {
public:
    static_assert(Capacity < 256);
    static constexpr int capacity = Capacity;

    FixedRoom() : items_() {}
    // Skips clearing the room, which for a long list costs more than using it.
    explicit FixedRoom(Scratch /*unused*/) {}

    [[nodiscard]] bool full() const { return size_ == Capacity; }

protected:
    T* data() { return items_.data(); }
    [[nodiscard]] const T* data() const { return items_.data(); }
    void makeRoom() const { assert(!full()); }

    union {
        std::array<T, Capacity> items_; // NOLINT(readability-identifier-naming): it is protected.
    };
    std::uint8_t size_ = 0;
};

// Room for the usual number, which moves to the heap for a pack that needs more. A copy takes only what is in use.
template <typename T, int Usual>
class GrowingRoom {
public:
    static_assert(std::is_trivially_copyable_v<T>);

    GrowingRoom() {} // NOLINT(modernize-use-equals-default): that would be deleted, for the union.
    GrowingRoom(const GrowingRoom& other) { copyFrom(other); }
    GrowingRoom& operator=(const GrowingRoom& other) {
        if (this != &other) {
            copyFrom(other);
        }
        return *this;
    }
    ~GrowingRoom() { release(); }

protected:
    T* data() { return data_; }
    [[nodiscard]] const T* data() const { return data_; }
    void makeRoom() {
        if (size_ == room_) [[unlikely]] {
            grow(2 * room_);
        }
    }

    int size_ = 0;

private:
    void copyFrom(const GrowingRoom& other) {
        if (other.size_ > 0) {
            if (other.size_ > room_) [[unlikely]] {
                grow(other.size_);
            }
            std::copy_n(other.data_, other.size_, data_);
        }
        size_ = other.size_;
    }
    [[gnu::noinline]] void grow(int room) {
        T* larger = std::allocator<T>().allocate(room);
        std::copy_n(data_, size_, larger);
        release();
        data_ = larger;
        room_ = room;
    }
    void release() {
        if (room_ > Usual) [[unlikely]] {
            std::allocator<T>().deallocate(data_, room_);
        }
    }

    int room_ = Usual;
    union {
        T usual_[Usual]; // NOLINT(readability-identifier-naming, modernize-avoid-c-arrays): it is private, and raw.
    };
    T* data_ = usual_;
};

template <typename T, typename Room>
class List : public Room {
    using Room::data;
    using Room::size_;

public:
    using Room::Room;

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] int count(const T& item) const { return static_cast<int>(std::count(begin(), end(), item)); }
    [[nodiscard]] bool has(const T& item) const { return std::find(begin(), end(), item) != end(); }

    T* begin() { return data(); }
    T* end() { return data() + size_; }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + size_; }
    T& operator[](int index) { return data()[index]; }
    const T& operator[](int index) const { return data()[index]; }
    [[nodiscard]] const T& back() const { return data()[size_ - 1]; }

    void clear() { size_ = 0; }
    void push(T item) {
        Room::makeRoom();
        data()[size_++] = item;
    }
    T pop() { return data()[--size_]; }
    void insert(int index, const T& item) {
        push(item);
        std::rotate(begin() + index, end() - 1, end());
    }
    T takeAt(int index) {
        const T item = data()[index];
        if (index + 1 < size_) {
            std::copy(begin() + index + 1, end(), begin() + index);
        }
        --size_;
        return item;
    }
    // Removes the last copy, if there is one.
    bool remove(const T& item) {
        for (int i = size_ - 1; i >= 0; --i) {
            if (data()[i] == item) {
                takeAt(i);
                return true;
            }
        }
        return false;
    }
    template <typename Predicate>
    void removeIf(Predicate unwanted) {
        int kept = 0;
        for (const T& item : *this) {
            if (!unwanted(item)) {
                data()[kept++] = item;
            }
        }
        size_ = static_cast<decltype(size_)>(kept);
    }

    bool operator==(const List& other) const { return std::equal(begin(), end(), other.begin(), other.end()); }
};

template <typename T, int Capacity>
using FixedList = List<T, FixedRoom<T, Capacity>>;

// For whatever abilities can make many of, so that nothing is ever dropped for lack of room.
template <typename T, int Usual>
using GrowingList = List<T, GrowingRoom<T, Usual>>;

} // namespace hexwright
