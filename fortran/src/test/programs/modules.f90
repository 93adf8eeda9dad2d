! Modules: saved variables, constants, generic names, operators and finalization.
module vectors
  implicit none
  private
  public :: vector, operator(+), norm, made, axes, guard
  type vector
    real :: x = 0, y = 0
  end type
  type guard
    character(5) :: name = 'none'
  contains
    final :: release
  end type
  type(vector), parameter :: axes(2) = [vector(1, 0), vector(0, 1)]
  integer :: made = 0
  interface operator(+)
    module procedure plus
  end interface
  interface norm
    module procedure vector_norm, whole_norm
  end interface
contains
  type(vector) function plus(a, b)
    type(vector), intent(in) :: a, b
    made = made + 1
    plus = vector(a%x + b%x, a%y + b%y)
  end function
  real function vector_norm(v)
    type(vector), intent(in) :: v
    vector_norm = hypot(v%x, v%y)
  end function
  integer function whole_norm(n)
    integer, intent(in) :: n
    whole_norm = abs(n)
  end function
  subroutine release(self)
    type(guard), intent(inout) :: self
    print *, 'released ', self%name
  end subroutine
end module

program modules
  use vectors, length => norm
  implicit none
  type(vector) :: v
  v = axes(1) + vector(2, 3) + axes(2)
  print '(f5.1, 2i3)', length(v), length(-4), made
  block
    type(guard) :: g
    g%name = 'inner'
  end block
end program
