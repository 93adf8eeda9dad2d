/** A small array language: its parser, its dialect, its passes, and the way to run it. */
@NullMarked
package com.example.toy;

import org.jspecify.annotations.NullMarked;
