ART +=
