#include <qpdf/QUtil.hh>

#include <cstring>

// The C interface lacks this function.
extern "C" char *gridlens_password_spelling(const char *password, size_t index) {
	try {
		auto all = QUtil::possible_repaired_encodings(password);
		return index < all.size() ? strdup(all[index].c_str()) : nullptr;
	} catch (...) {
		return nullptr;
	}
}
