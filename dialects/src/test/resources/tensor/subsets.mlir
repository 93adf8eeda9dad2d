// PASSES: fold-tensor-subset-ops
// CHECK: affine.apply
// CHECK: vector.transfer_read %arg0[
func.func @read(%t: tensor<16xf32>, %f: f32, %n: index) -> (vector<2xf32>) {
  %p = tensor.extract_slice %t[3] [4] [1] : tensor<16xf32> to tensor<4xf32>
  %r = vector.transfer_read %p[%n], %f {in_bounds = [true]} : tensor<4xf32>, vector<2xf32>
  return %r : vector<2xf32>
}

// -----

// UNCHANGED
func.func @read(%t: tensor<16xf32>, %f: f32, %n: index) -> (vector<2xf32>) {
  %p = tensor.extract_slice %t[3] [4] [2] : tensor<16xf32> to tensor<4xf32>
  %r = vector.transfer_read %p[%n], %f {in_bounds = [true]} : tensor<4xf32>, vector<2xf32>
  return %r : vector<2xf32>
}

// -----

// CHECK: vector.transfer_write %arg2, %arg0[%arg3]
// CHECK-NOT: insert_slice
func.func @write(%t: tensor<16xf32>, %p: tensor<4xf32>, %v: vector<4xf32>, %n: index) -> (tensor<16xf32>) {
  %c0 = arith.constant 0 : index
  %w = vector.transfer_write %v, %p[%c0] {in_bounds = [true]} : vector<4xf32>, tensor<4xf32>
  %r = tensor.insert_slice %w into %t[%n] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @write(%t: tensor<16xf32>, %p: tensor<4xf32>, %v: vector<2xf32>, %n: index) -> (tensor<16xf32>) {
  %c0 = arith.constant 0 : index
  %w = vector.transfer_write %v, %p[%c0] {in_bounds = [true]} : vector<2xf32>, tensor<4xf32>
  %r = tensor.insert_slice %w into %t[%n] [4] [1] : tensor<4xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// CHECK: tensor.insert_slice %arg2 into %arg0[2]
func.func @insert(%t: tensor<16xf32>, %p: tensor<?xf32>, %q: tensor<?xf32>, %n: index, %m: index) -> (tensor<16xf32>) {
  %w = tensor.insert_slice %q into %p[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  %r = tensor.insert_slice %w into %t[2] [%n] [1] : tensor<?xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @insert(%t: tensor<16xf32>, %p: tensor<?xf32>, %q: tensor<?xf32>, %n: index, %m: index) -> (tensor<16xf32>) {
  %w = tensor.insert_slice %q into %p[0] [%m] [1] : tensor<?xf32> into tensor<?xf32>
  %r = tensor.insert_slice %w into %t[2] [%n] [1] : tensor<?xf32> into tensor<16xf32>
  return %r : tensor<16xf32>
}

// -----

// PASSES: loop-invariant-subset-hoisting
// CHECK: tensor.extract_slice %arg0[0]
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: tensor.insert_slice
func.func @apart(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %p = tensor.extract_slice %c[0] [4] [1] : tensor<16xf32> to tensor<4xf32>
    %o = tensor.extract_slice %c[4] [4] [1] : tensor<16xf32> to tensor<4xf32>
    %q = arith.addf %p, %o : tensor<4xf32>
    %w = tensor.insert_slice %q into %c[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @overlapping(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %p = tensor.extract_slice %c[0] [4] [1] : tensor<16xf32> to tensor<4xf32>
    %o = tensor.extract_slice %c[3] [4] [1] : tensor<16xf32> to tensor<4xf32>
    %q = arith.addf %p, %o : tensor<4xf32>
    %w = tensor.insert_slice %q into %c[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @moving(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %p = tensor.extract_slice %c[%i] [4] [1] : tensor<16xf32> to tensor<4xf32>
    %w = tensor.insert_slice %p into %c[%i] [4] [1] : tensor<4xf32> into tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @read_after_write(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %q = tensor.splat %f : tensor<4xf32>
    %w = tensor.insert_slice %q into %c[0] [4] [1] : tensor<4xf32> into tensor<16xf32>
    %p = tensor.extract_slice %w[0] [4] [1] : tensor<16xf32> to tensor<4xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}

// -----

// CHECK: vector.transfer_read
// CHECK: scf.for
// CHECK: scf.yield
// CHECK: vector.transfer_write
func.func @lanes_past_the_end(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %p = vector.transfer_read %c[%n], %f : tensor<16xf32>, vector<2xf32>
    %q = math.exp %p : vector<2xf32>
    %w = vector.transfer_write %q, %c[%n] : vector<2xf32>, tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}

// -----

// UNCHANGED
func.func @lanes_past_the_end(%t: tensor<16xf32>, %f: f32, %n: index) -> (tensor<16xf32>) {
  %r = scf.for %i = %n to %n step %n iter_args(%c = %t) -> tensor<16xf32> {
    %p = vector.transfer_read %c[%n], %f : tensor<16xf32>, vector<2xf32>
    %q = vector.shuffle %p, %p [1, 0] : vector<2xf32>, vector<2xf32>
    %w = vector.transfer_write %q, %c[%n] : vector<2xf32>, tensor<16xf32>
    scf.yield %w : tensor<16xf32>
  }
  return %r : tensor<16xf32>
}
