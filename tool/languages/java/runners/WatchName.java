package fuzz2048;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Where a thing lies. Each name is made once, so that an event builds no text to compare names. */
final class WatchName {
    static final WatchName ROOT = new WatchName("");

    final byte[] bytes;
    /** The grid that lay here when last seen, and most likely still does. */
    WatchGrid latest;
    private final String text;
    private final Map<String, WatchName> longer = new HashMap<>();

    private WatchName(String text) {
        this.text = text;
        bytes = text.getBytes(StandardCharsets.UTF_8);
    }

    WatchName plus(String ending) {
        WatchName name = longer.get(ending);
        if (name == null) longer.put(ending, name = new WatchName(text.concat(ending)));
        return name;
    }
}
