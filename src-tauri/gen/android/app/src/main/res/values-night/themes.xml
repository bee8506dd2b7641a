<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- The page's own ground: it shows behind the system bars, and until the page loads. -->
    <color name="ground">#1B222B</color>

    <style name="Theme.tictactoe" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:windowBackground">@color/ground</item>
    </style>
</resources>
