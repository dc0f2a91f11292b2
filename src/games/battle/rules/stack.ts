interface Link<T> {
  readonly value: T;
  readonly below: Link<T> | undefined;
}

/** A last-in, first-out stack on a linked list. */
export class Stack<T> {
  private top: Link<T> | undefined;

  push(value: T): void {
    this.top = { value, below: this.top };
  }

  peek(): T | undefined {
    return this.top?.value;
  }

  pop(): T | undefined {
    const link = this.top;
    this.top = link?.below;
    return link?.value;
  }
}
