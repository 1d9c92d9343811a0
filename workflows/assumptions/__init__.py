"""A chat's currency and time zone until it chooses them: saying so, and correcting afterwards."""
