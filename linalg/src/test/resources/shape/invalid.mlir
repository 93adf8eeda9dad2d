func.func @f(%s: !shape.shape) {
  // expected-error @below {{may be an error}}
  %r = shape.rank %s : !shape.shape -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot hold 1 extents}}
  %r = shape.const_shape [1] : tensor<2xindex>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{cannot hold the shape}}
  %r = shape.shape_of %t : tensor<4xf32> -> tensor<2xindex>
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{at least two}}
  %r = shape.cstr_broadcastable %s : !shape.shape
  return
}

// -----

func.func @f() {
  // expected-error @below {{at least one}}
  %r = shape.assuming_all
  return
}

// -----

func.func @f(%s: !shape.shape, %n: !shape.size) {
  // expected-error @below {{mixes shapes and sizes}}
  %r = shape.meet %s, %n : !shape.shape, !shape.size -> !shape.shape
  return
}

// -----

func.func @f(%n: !shape.size) {
  // expected-error @below {{should be !shape.size}}
  %r = shape.max %n, %n : !shape.size, !shape.size -> !shape.shape
  return
}

// -----

func.func @f(%s: !shape.shape) {
  // expected-error @below {{its block should take}}
  shape.reduce(%s) : !shape.shape {
  ^bb0(%i: index, %e: index):
    shape.yield
  }
  return
}

// -----

// expected-error @below {{names no shape.function_library}}
module attributes {shape.lib = @missing} {
}
