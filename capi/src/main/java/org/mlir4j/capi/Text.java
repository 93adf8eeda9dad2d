package org.mlir4j.capi;

import org.mlir4j.ir.attribute.StringAttr;

/** A string for C: the bytes of an attribute, which need not be UTF-8. */
record Text(StringAttr attribute) {}
